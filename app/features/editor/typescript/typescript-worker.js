// JavaScript, because Monaco publishes no types for its worker.
import { initialize, ts, TypeScriptWorker } from 'monaco-editor/languages/features/typescript/ts.worker'
// From the release of TypeScript that Monaco embeds.
import french from 'typescript-messages/lib/fr/diagnosticMessages.generated.json'

class LearnerWorker extends TypeScriptWorker {
  getLocalizedDiagnosticMessages() {
    return french
  }

  getScriptKind(fileName) {
    return fileName.endsWith('.json') ? ts.ScriptKind.JSON : super.getScriptKind(fileName)
  }
}

// Monaco's first message only wakes the worker. This replaces the handler that the import above has set.
// oxlint-disable-next-line unicorn/prefer-add-event-listener
self.onmessage = () => initialize((context, data) => new LearnerWorker(context, data))
