"""Compiles the work, and refuses a file of it that an import would find in place of another."""

import sys
from types import CodeType

from harness.introspection.origins import FOLDER, file_name, module_name
from harness.loading.compiler import COMPILE_ERRORS, SourceFile, code_of, syntax_problem
from harness.reporting.channel import finish


def _hides(name: str, course_name: str) -> bool:
    """Both are file names. A package may hold files of both, if it is in the language's folder."""
    module, course_module = module_name(name), module_name(course_name)
    if not course_name.startswith(f"{FOLDER}/"):
        return module.partition(".")[0] == course_module.partition(".")[0]
    is_package = name.endswith("/__init__.py")
    return module == course_module or (course_module.startswith(f"{module}.") and not is_package)


def _is_taken(name: str, course_names: list[str]) -> bool:
    top = module_name(name).partition(".")[0]
    is_library = top in sys.stdlib_module_names or top in sys.modules
    return is_library or any(_hides(name, course_name) for course_name in course_names)


def compile_work(work: list[SourceFile], course: list[SourceFile]) -> dict[str, CodeType]:
    """The work's code, by file name. The first file that cannot be used ends the run."""
    course_names = [file_name(file["path"]) for file in course if file["path"].endswith(".py")]
    codes: dict[str, CodeType] = {}
    for file in work:
        path, name = file["path"], file_name(file["path"])
        if not path.endswith(".py"):
            continue
        if _is_taken(name, course_names):
            problem = {"code": "file-name", "params": {"file": path}, "message": ""}
            finish({"type": "aborted", "status": "compile-error", "problem": problem})
        try:
            codes[name] = code_of(file)
        except COMPILE_ERRORS as error:
            problem = syntax_problem(path, error)
            finish({"type": "aborted", "status": "compile-error", "problem": problem})
    return codes
