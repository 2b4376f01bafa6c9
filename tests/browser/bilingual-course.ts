import { smallCourse } from './courses'
import { test as base, type Site } from './fixtures'

/** The small course in both languages. */
export const test = base.extend<object, { bilingual: Site }>({
  bilingual: [
    async ({ publish }, provide) => {
      const course = smallCourse({
        'piste/doubler/python/starter.py': 'def doubler(n):\n    return 0\n',
        'piste/doubler/python/solution.py': 'def doubler(n):\n    return n * 2\n',
        'piste/doubler/python/test_visible.py':
          'from solution import doubler\n\n\ndef test_deux():\n    """Deux"""\n    assert doubler(2) == 4\n',
      })
      await provide(await publish(course))
    },
    { scope: 'worker', timeout: 240_000 },
  ],
})
