import { z } from 'zod'
import { courseLimits } from '../limits'
import { plain } from '../text/spelling'
import type { Level } from '../site/site-data'

// Front matter is read with every scalar as text, so that `title: 1984` and `id: no` stay what was typed.

const levels: Level[] = ['Débutant', 'Intermédiaire', 'Avancé']

function field<T>(expected: string, read: (text: string) => T | undefined): z.ZodType<T> {
  return z.string({ error: expected }).transform((text, context) => {
    const value = read(text.trim())
    if (value !== undefined) return value
    context.addIssue({ code: 'custom', message: expected })
    return z.NEVER
  })
}

function whole(least: number, most: number): z.ZodType<number> {
  return field(`un nombre entier de ${least} à ${most}`, (text) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
  )
}

const { titleCharacters, timeoutSeconds } = courseLimits

const label = field(`un texte de 1 à ${titleCharacters} caractères`, (text) =>
  text && text.length <= titleCharacters ? text : undefined,
)

const flag = field('true ou false', (text) => {
  if (/^(true|yes|oui|vrai)$/i.test(text)) return true
  return /^(false|no|non|faux)$/i.test(text) ? false : undefined
})

const seconds = field(`un nombre de secondes entre 0,1 et ${timeoutSeconds}`, (text) => {
  const value = /^\d+([.,]\d\d?)?$/.test(text) ? Number(text.replace(',', '.')) : 0
  return value >= 0.1 && value <= timeoutSeconds ? value : undefined
})

const formerIds = field('une liste d’identifiants, comme [piste/ancien]', (text) =>
  /^[^/\s]+\/[^/\s]+$/.test(text) ? text : undefined,
)

/** The one version of the folder format so far. A course that names none is of this one. */
const format = field('1 ; sinon, mets Établi à jour pour lire ce cours', (text) =>
  text === '1' ? 1 : undefined,
)

export const courseHeader = z.strictObject({
  title: label,
  id: field('un identifiant stable, en lettres sans accent, chiffres et tirets, comme mon-cours', (text) =>
    /^[a-z\d][\w.-]{0,99}$/i.test(text) ? text : undefined,
  ),
  solutions: flag.default(true),
  format: format.optional(),
})

export const trackHeader = z.strictObject({ title: label })

export const exerciseHeader = z.strictObject({
  title: label,
  level: field('Débutant, Intermédiaire ou Avancé', (text) =>
    levels.find((level) => plain(level) === plain(text)),
  ),
  xp: whole(0, courseLimits.xp),
  category: label.optional(),
  minutes: whole(1, courseLimits.minutes).optional(),
  timeout: seconds.default(3),
  draft: flag.default(false),
  formerly: z.preprocess((value) => [value].flat(), z.array(formerIds)).optional(),
})

export type CourseHeader = z.infer<typeof courseHeader>
export type ExerciseHeader = z.infer<typeof exerciseHeader>
