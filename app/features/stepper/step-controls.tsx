import {
  ArrowUpFromDot,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  RedoDot,
  UndoDot,
} from 'lucide-react'
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import type { Step } from '../../../runner/probes/probe'
import { backOver, out, over } from './moves'

interface Command {
  name: string
  Icon: typeof ChevronLeft
  /** As `aria-keyshortcuts` spells it, then as a French keyboard does. */
  key: [string, string]
  move(steps: Step[], at: number): number
  look?: string
}

const commands: Command[] = [
  { name: 'Début', Icon: ChevronFirst, key: ['Home', 'Début'], move: () => 0 },
  { name: 'Reculer sans entrer', Icon: UndoDot, key: ['Shift+ArrowLeft', 'Maj+←'], move: backOver },
  {
    name: 'Précédent',
    Icon: ChevronLeft,
    key: ['ArrowLeft', '←'],
    move: (_, at) => Math.max(0, at - 1),
    look: 'named',
  },
  {
    name: 'Suivant',
    Icon: ChevronRight,
    key: ['ArrowRight', '→'],
    move: (steps, at) => Math.min(steps.length - 1, at + 1),
    look: 'named primary',
  },
  { name: 'Avancer sans entrer', Icon: RedoDot, key: ['Shift+ArrowRight', 'Maj+→'], move: over },
  { name: 'Finir la fonction', Icon: ArrowUpFromDot, key: ['Shift+ArrowUp', 'Maj+↑'], move: out },
  { name: 'Fin', Icon: ChevronLast, key: ['End', 'Fin'], move: (steps) => steps.length - 1 },
]

const numbers = new Intl.NumberFormat('fr')

interface Props {
  steps: Step[]
  at: number
  onMove: (to: number) => void
}

export function StepControls({ steps, at, onMove }: Props): ReactNode {
  const slider = useRef<HTMLInputElement>(null)
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return
    const command = commands.find(({ key }) => key[0] === `${event.shiftKey ? 'Shift+' : ''}${event.key}`)
    if (!command) return
    event.preventDefault()
    onMove(command.move(steps, at))
  })
  useEffect(() => {
    slider.current?.focus()
    const listener = (event: KeyboardEvent): void => onKey(event)
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])

  const place = `${numbers.format(at + 1)} sur ${numbers.format(steps.length)}`
  return (
    <div className="step-controls">
      <div className="step-buttons">
        {commands.map(({ name, Icon, key, move, look = '' }) => (
          // A disabled button would drop the focus.
          <button
            key={name}
            className={`button ${look}`}
            aria-label={name}
            aria-keyshortcuts={key[0]}
            aria-disabled={move(steps, at) === at}
            title={`${name} (${key[1]})`}
            onClick={() => onMove(move(steps, at))}
          >
            <Icon />
            {look && <span>{name}</span>}
          </button>
        ))}
      </div>
      <input
        ref={slider}
        type="range"
        aria-label="Étape"
        aria-valuetext={place}
        min={1}
        max={steps.length}
        value={at + 1}
        onChange={(event) => onMove(event.target.valueAsNumber - 1)}
      />
      <span className="step-place" aria-hidden>
        {place}
      </span>
    </div>
  )
}
