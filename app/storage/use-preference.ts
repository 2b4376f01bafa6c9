import { useState } from 'react'
import { useCourse } from '../site/course'

// Where storage is refused, a choice still holds until the page closes.
const chosen = new Map<string, string>()

function read(key: string): string | null {
  try {
    return chosen.get(key) ?? localStorage.getItem(key)
  } catch {
    return null
  }
}

/** A choice remembered for this course. It is undefined until the learner makes it. */
export function usePreference<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): [Choice | undefined, (choice: Choice) => void] {
  const key = `${useCourse().storageName}:${name}`
  const [value, setValue] = useState(() => read(key))

  function choose(choice: Choice): void {
    chosen.set(key, choice)
    setValue(choice)
    try {
      localStorage.setItem(key, choice)
    } catch {
      // A forgotten choice is no lost work, and StorageAlert speaks for the storage.
    }
  }

  return [choices.find((choice) => choice === value), choose]
}
