import { chromiumPath } from './chromium'
import { firefoxPath } from './firefox'
import { hasPytest } from './runner/real-pytest'

/** Before any test: gets a Chromium once for all the workers, and says what will be skipped. */
export default function setUp(): void {
  chromiumPath()
  if (!firefoxPath()) console.warn('No Firefox: the tests that run in it are skipped.')
  if (!hasPytest)
    console.warn('No Python with pytest and pytest-asyncio: the comparison with real pytest is skipped.')
}
