import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']
const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => names.map((name) => join(folder, name)))

/** A name that leads to this machine without being a secure context, as a classroom's address is. */
export const classroomHost = 'salle.test'

/** `ETABLI_CHROMIUM` names the browser; else the first on the PATH; else Playwright's own. */
export const chromiumOptions = {
  executablePath: process.env.ETABLI_CHROMIUM ?? onPath.find((path) => existsSync(path)),
  args: ['--disable-background-networking', `--host-resolver-rules=MAP ${classroomHost} 127.0.0.1`],
}
