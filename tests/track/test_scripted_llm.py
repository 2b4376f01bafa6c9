import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest

TRACK = str(Path(__file__).parents[2] / "exercises" / "ai-engineering")
sys.path.insert(0, TRACK)

from lib.banc import Banc  # noqa: E402
from lib.horloge import alea_rejoue  # noqa: E402
from lib.llm import ErreurAPI  # noqa: E402
from lib.outils import creer_outil, executer_outil, lister_outils  # noqa: E402
from lib.script import appel  # noqa: E402

QUESTION = {"role": "user", "content": "Météo"}
ASK = {"messages": [QUESTION]}
WEATHER = creer_outil("meteo", "", {}, lambda ville: {"ville": ville})
CALLING = {
    "role": "assistant",
    "content": "",
    "tool_calls": [{"id": "a", "name": "meteo", "arguments": {}}],
}


@pytest.fixture
def bench(record_property):
    return Banc(record_property)


def test_a_tool_round_trip_is_copied_and_attached_without_repeats(bench, request):
    llm = bench.modele([appel("meteo", {"ville": "Nîmes"}), "Beau", "Oui"])
    messages = [QUESTION]
    reply = llm.completer({"messages": messages, "tools": lister_outils([WEATHER])})
    result = executer_outil([WEATHER], "meteo", reply["tool_calls"][0]["arguments"])
    messages.append({"role": "assistant", "content": "", "tool_calls": reply["tool_calls"]})
    messages.append({"role": "tool", "tool_call_id": "appel_1", **result})
    llm.completer({"messages": messages})
    llm.completer(ASK)

    assert reply["stop_reason"] == "tool"
    assert reply["usage"] == {"input_tokens": 4, "output_tokens": 6}
    assert llm.requetes[0]["messages"] == [QUESTION]
    assert [" ".join(step) for step in request.node.user_properties] == [
        "request Appel 1 · 1 message",
        "user Météo",
        'tool-call appel_1 · meteo({"ville":"Nîmes"})',
        "request Appel 2 · 3 messages",
        'tool-result appel_1 → {"ville":"Nîmes"}',
        "assistant Beau",
        "request Appel 3 · 1 message",
        "user Météo",
        "assistant Oui",
    ]


@pytest.mark.parametrize(
    ("cause", "sent"),
    [
        ("au moins un message", [QUESTION]),
        ("sans résultat", {"messages": [QUESTION, CALLING, QUESTION]}),
        ("aucun appel", {"messages": [{"role": "tool", "content": "", "tool_call_id": "a"}]}),
        ("rien d’autre", {**ASK, "tools": [WEATHER]}),
        ("nom d’outil", {**ASK, "tools": [{"name": "météo", "description": "", "schema": {}}]}),
        ("tool_choice", {**ASK, "tool_choice": {"name": "meteo"}}),
        ("fenêtre", {**ASK, "max_tokens": 49}),
    ],
)
def test_a_400_names_its_cause_and_consumes_no_step(bench, cause, sent):
    llm = bench.modele(["ok"], fenetre=50)
    with pytest.raises(ErreurAPI, match=cause) as refusal:
        llm.completer(sent)
    assert refusal.value.status == 400
    assert llm.completer(ASK)["content"] == "ok"


def test_max_tokens_cuts_on_code_points(bench):
    reply = bench.modele(["😀😀😀😀😀"]).completer({**ASK, "max_tokens": 1})
    assert (reply["content"], reply["stop_reason"]) == ("😀😀😀😀", "length")


def test_a_stream_follows_its_cuts_and_may_lose_its_end(bench):
    llm = bench.modele([{"chunks": ["a", "bc"]}, {"content": "abcde", "interrupted": True}])
    events = [*llm.diffuser(ASK), *llm.diffuser(ASK)]
    assert [e.get("text", e["type"]) for e in events] == ["a", "bc", "end", "abcd", "e"]


def test_faults_time_chance_and_embeddings_are_scripted(bench):
    async def overlap():
        await asyncio.gather(bench.horloge.patienter(200), bench.horloge.patienter(100))

    error = ErreurAPI(429, "Trop vite", {"retry-after": "2"})
    llm = bench.modele([{"error": error, "latency": 30}], embeddings={"a": [1, 0]})
    with pytest.raises(ErreurAPI, match="Trop vite"):
        llm.completer(ASK)
    asyncio.run(overlap())
    bench.horloge.attendre(5)
    assert (bench.horloge.maintenant(), bench.horloge.attentes) == (235, [5])
    assert llm.vectoriser("a") == [1, 0]
    draw = alea_rejoue(0.1, 0.2)
    assert [draw(), draw(), draw()] == [0.1, 0.2, 0.1]


@pytest.mark.parametrize("loop", ["if True", "while True"])
def test_a_swallowed_error_still_fails_the_test(tmp_path, loop):
    (tmp_path / "solution.py").write_text(
        f"def run(llm):\n {loop}:\n  try:\n   llm.completer({ASK!a})\n  except:\n   pass\n"
    )
    (tmp_path / "test_run.py").write_text(
        "from lib.banc import banc\nfrom solution import run\n"
        "def test_run(banc):\n run(banc.modele([]))\n"
    )
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--tb=short"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": TRACK},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert run.returncode == 1
    assert "Le script est épuisé" in run.stdout
