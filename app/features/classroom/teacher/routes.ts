import { api } from '../request'

// The routes under one class. Hono's client writes a parameter into the URL as it is given.
export const classRoutes = api.classes[':class']
export const memberRoutes = classRoutes.learners[':learner']

export type ClassParam = { class: string }
export type MemberParam = ClassParam & { learner: string }
