import '../monaco'
import 'monaco-editor/languages/definitions/python/register'
import type { EditorLanguage } from '../editor-language'

export const editorLanguage: EditorLanguage = { tabSize: 4, canFormat: false }
