import { expect, test } from 'vitest'
import { pool } from '../shared-runners'
import { shippedExercises, shippedLanguages } from './shipped'

// Each is added to the visible tests, whose imports it uses. A line break inside a masked value broke the JSON round trip.
const wrappedNumber = {
  typescript: String.raw`
test('Numéro coupé', async ({ banc }) => {
  const recus = []
  const llm = banc.modele([{ tool_calls: [{ name: 'suivre', arguments: { tel: '[TEL_1]' } }] }, 'Fait.'])
  await traiter(llm, banc.horloge, '06 39 98\n56 78, sinon 06 39 98 56 79', recus)
  expect(recus).toEqual([{ tel: '06 39 98 56 79' }])
})`,
  python: String.raw`
def test_numero_coupe(banc):
    """Numéro coupé"""
    recus = []
    llm = banc.modele([{"tool_calls": [{"name": "suivre", "arguments": {"tel": "[TEL_1]"}}]}, "Fait."])
    traiter(llm, banc.horloge, "06 39 98\n56 78, sinon 06 39 98 56 79", recus)
    assert recus == [{"tel": "06 39 98 56 79"}]
`,
}

const { variants } = shippedExercises().find(({ id }) => id.endsWith('/assistant-support'))!

test.each(shippedLanguages)(
  'the final project’s %s reference survives a number wrapped over two lines',
  async (language) => {
    const { suite, reference } = variants.find((variant) => variant.language.id === language)!
    const { path, files } = suite.visible
    const visible = { path, files: { [path]: files[path] + wrappedNumber[language] } }
    const collection = await pool.use(language, (runner) =>
      runner.collect({ ...suite, visible, hidden: undefined }, reference),
    )
    expect(collection).toMatchObject({
      verdict: {
        status: 'passed',
        tests: expect.arrayContaining([expect.objectContaining({ title: 'Numéro coupé' })]),
      },
    })
  },
)
