// Monaco's bytes are in, and running them will hold the page for a while: the network is free for the runner.
dispatchEvent(new Event('monaco-downloaded'))
