import './ui/theme.css'
import './ui/controls.css'
import './ui/prose.css'
import { createRoot } from 'react-dom/client'
import { App } from './shell/app'

createRoot(document.getElementById('root')!).render(<App />)
