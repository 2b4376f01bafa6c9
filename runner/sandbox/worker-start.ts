// Entry point of every worker. Its first message is the realm's script: given that script as a module, Deno would
// parse it twice, and the first time takes longer than all the rest of a realm's start.
// oxlint-disable-next-line no-eval -- It is our own script, from the host.
const evaluate = eval

addEventListener('message', ({ data }: MessageEvent<string>) => void evaluate(data), { once: true })
