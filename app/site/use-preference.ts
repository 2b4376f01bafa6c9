import { useStore } from '@nanostores/react'
import { preference } from '../storage/stored'
import { useCourse } from './course'

/** A choice remembered for this course. It is undefined until the learner makes it. */
export function usePreference<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): [Choice | undefined, (choice: Choice) => void] {
  const $choice = preference(useCourse().storageName, name)
  const chosen = useStore($choice)
  return [choices.find((choice) => choice === chosen), $choice.set]
}
