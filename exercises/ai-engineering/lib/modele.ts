// Un modèle qui suit un script : ni clé, ni réseau, et toujours les mêmes réponses.

import { HorlogeVirtuelle } from './horloge'
import { HORS_TEST, Journal, type Temoin } from './journal'
import { ErreurAPI } from './llm'
import type { Evenement, LLM, LLMEnFlux, Reponse, Requete, Vectoriseur } from './llm'
import { defautDeFond, defautDeForme } from './refus'
import { decouper, type Etape, lireEtape, rediger, type Replique } from './script'

// Une requête refusée ne consomme pas d’étape : il faut une autre borne.
const MAX_REFUS = 20

export interface Reglages {
  /** Distingue deux modèles dans la conversation affichée. */
  nom?: string
  /** La fenêtre de contexte, en tokens : l’entrée plus `max_tokens`. */
  fenetre?: number
  embeddings?: Record<string, number[]>
  horloge?: HorlogeVirtuelle
  temoin?: Temoin
}

export class ModeleScripte implements LLM, LLMEnFlux, Vectoriseur {
  /** Une copie de chaque requête reçue, même refusée. */
  readonly requetes: Requete[] = []
  readonly textesVectorises: string[] = []
  private readonly script: Etape[]
  private readonly reglages: Reglages
  private readonly temoin: Temoin
  private readonly horloge: HorlogeVirtuelle
  private readonly journal: Journal
  private refus = 0
  private appels = 0

  constructor(script: Etape[] = [], reglages: Reglages = {}) {
    this.script = [...script]
    this.reglages = reglages
    this.temoin = reglages.temoin ?? HORS_TEST
    this.horloge = reglages.horloge ?? new HorlogeVirtuelle()
    this.journal = new Journal(this.temoin)
  }

  async completer(requete: Requete): Promise<Reponse> {
    const [replique, reponse] = await this.jouer(requete)
    if (replique.error) this.lever(replique.error)
    this.montrer(reponse)
    return reponse
  }

  async *diffuser(requete: Requete): AsyncGenerator<Evenement> {
    const [replique, reponse] = await this.jouer(requete)
    if (reponse.content || reponse.tool_calls.length > 0) this.montrer(reponse)
    yield* decouper(reponse, replique.chunks)
    if (replique.error) this.lever(replique.error)
    if (replique.interrupted)
      this.temoin.noter('error', 'Le flux s’interrompt avant la fin.')
    else yield { type: 'end', stop_reason: reponse.stop_reason, usage: reponse.usage }
  }

  async vectoriser(texte: string): Promise<number[]> {
    this.textesVectorises.push(texte)
    this.temoin.noter('request', `Embedding · ${texte}`)
    const vecteur = this.reglages.embeddings?.[texte]
    if (Array.isArray(vecteur)) return [...vecteur]
    return this.temoin.abandonner(
      `Le script ne prévoit pas d’embedding pour « ${texte} ».`,
    )
  }

  private async jouer(recue: Requete): Promise<[Replique, Reponse]> {
    const requete: Requete = JSON.parse(JSON.stringify(recue ?? {}))
    const numero = this.requetes.push(requete)
    const taille = requete.messages?.length ?? 0
    const titre = [
      this.reglages.nom,
      `Appel ${numero}`,
      `${taille} message${taille > 1 ? 's' : ''}`,
    ]
    this.temoin.noter('request', titre.filter(Boolean).join(' · '))

    const illisible = defautDeForme(recue)
    if (!illisible) this.journal.requete(requete.messages)
    const defaut = illisible ?? defautDeFond(requete, this.reglages.fenetre ?? Infinity)
    if (defaut) {
      if (++this.refus <= MAX_REFUS) this.lever(new ErreurAPI(400, defaut))
      return this.temoin.abandonner(
        `Ton code s’obstine après ${MAX_REFUS} refus. ${defaut}`,
      )
    }

    const etape = this.script.shift()
    if (etape === undefined)
      return this.temoin.abandonner(
        `Le script est épuisé : l’appel ${numero} au modèle est de trop.`,
      )
    const replique = lireEtape(etape, requete)
    if (replique.latency) {
      this.temoin.noter('wait', `Le modèle met ${replique.latency} ms à répondre`)
      await this.horloge.patienter(replique.latency)
    }
    return [replique, rediger(replique, requete, () => `appel_${++this.appels}`)]
  }

  private montrer({ content, tool_calls, stop_reason }: Reponse): void {
    this.journal.reponse({ role: 'assistant', content, tool_calls })
    if (stop_reason === 'length' || stop_reason === 'refusal')
      this.temoin.noter('error', `Réponse arrêtée (stop_reason : ${stop_reason})`)
  }

  private lever(erreur: ErreurAPI): never {
    const entetes = Object.entries(erreur.headers).map(
      ([nom, valeur]) => `${nom}: ${valeur}`,
    )
    this.temoin.noter('error', [erreur.status, erreur.message, ...entetes].join(' · '))
    throw erreur
  }
}
