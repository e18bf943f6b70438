import { limits } from '../../../language/index.js';
import { fr } from '../../../messages/index.js';
import type { HelpWords } from './english.js';

const pages: HelpWords['pages'] = {
  odds: {
    takes: 'RÈGLE… [nom=valeur…]',
    summary: fr`Donner les probabilités d'un jet ou d'une règle`,
    details:
      fr`RÈGLE est une expression entre guillemets, un fichier .rule ou l'un des noms que donne \`tumble rules\`. ` +
      fr`Plusieurs règles sont comparées côte à côte. Une plage ou une série (bonus=-2..5, allure=marche,course) balaie un paramètre ; ` +
      fr`une liste s'écrit entre crochets (zones=[3,3]).`,
    examples: [
      ['odds "d20 + 5 >= 15"', fr`Les chances de réussir un jet`],
      ['odds d20 2d10 2d20kh1 --view at-least --chart jets.svg', fr`Trois jets côte à côte, et leur graphique`],
      ['odds "d20 + bonus >= dd" bonus=0..5 dd=10,15,20', fr`Une grille, avec vos propres noms`],
      [
        'odds low-ceiling/run bonus=-2..5 squares=1..6 --measure "P(crossed)" --format markdown --lang fr',
        fr`Un tableau pour un livre de règles`,
      ],
      ['odds brawl/engage --roster groupe.csv', fr`Les chances de chaque personnage`],
    ],
  },
  strategy: {
    takes: 'RÈGLE [nom=valeur…]',
    summary: fr`Dire au joueur quoi faire, et ce que coûterait chaque autre option`,
    details:
      fr`RÈGLE est un fichier .rule, ou un nom donné par \`tumble rules\`, qui comporte des décisions. ` +
      fr`Le tableau ne garde que les noms qui comptent. Il est suivi des options qui ne sont jamais les meilleures. ` +
      fr`Un paramètre balayé est un nom de plus dans le tableau.`,
    examples: [
      ['strategy low-ceiling/best-crossing bonus=5 squares=8', fr`Quand courir`],
      [
        'strategy low-ceiling/best-crossing bonus=5 squares=8 --format markdown',
        fr`Un tableau pour un livre de règles`,
      ],
      [
        'strategy low-ceiling/best-crossing bonus=0..8 squares=4,8,12 --chart allure.svg',
        fr`La meilleure allure au départ, en graphique`,
      ],
    ],
  },
  report: {
    takes: '[FICHIER|DOSSIER…]',
    summary: fr`Lancer des analyses, les contre-vérifier, et écrire leurs tableaux et graphiques`,
    details: fr`Par défaut, la commande lit analyses/ et écrit dans reports/. Sans dossier analyses/, elle lance les analyses fournies.`,
    examples: [
      ['report', fr`Toutes les analyses du dossier analyses/, vers reports/`],
      ['report analyses/run.yaml --trials 10M --out precis', fr`Une seule analyse, avec davantage d'essais`],
      ['report --lang fr --html --out rapports', fr`En français, avec une page à partager`],
      ['report --watch', fr`Suivre vos modifications`],
    ],
  },
  tune: {
    takes: 'RÈGLE|ANALYSE [nom=valeur…] --vary nom=valeurs [--goal BUT]',
    summary: fr`Trouver le DD, ou toute autre valeur, qui donne les chances voulues`,
    details:
      fr`Chaque valeur passe par le calcul exact, et les chiffres donnés sont contre-vérifiés. ` +
      fr`Un balayage ou une liste de personnages donne un tableau. ` +
      fr`Pour une règle trop lourde à calculer, --method simulate concentre ses essais sur les valeurs les plus proches. ` +
      fr`Une analyse se passe de --goal : les réglages sont alors classés selon les objectifs qu'ils atteignent.`,
    examples: [
      [
        'tune low-ceiling/run bonus=4 squares=5 --vary base_dc=1..30 --goal "P(crossed) = 70%"',
        fr`Le DD qui donne 70 %`,
      ],
      [
        'tune "d20 + bonus >= dd" bonus=0..10 --vary dd=1..30 --goal "P(value) >= 65%" --csv',
        fr`Un DD pour chaque bonus`,
      ],
      [
        'tune analyses/run.yaml --vary base_dc=1..10 --vary dc_step=0..2',
        fr`Les réglages qui atteignent le mieux ses objectifs`,
      ],
    ],
  },
  check: {
    takes: '[FICHIER|DOSSIER…]',
    summary: fr`Échouer si un objectif est manqué, un rapport périmé ou une contre-vérification en échec`,
    details:
      fr`Par défaut, la commande lit analyses/ et compare avec reports/, sans rien y écrire. ` +
      fr`Chaque analyse est lancée avec les options qui ont servi à faire son rapport. ` +
      fr`Sur GitHub, elle écrit aussi un résumé, et annote la ligne de chaque objectif manqué.`,
    examples: [
      ['check', fr`Toutes les analyses du dossier analyses/, comparées à reports/`],
      ['check analyses/run.yaml', fr`Une seule analyse`],
      ['check --junit probas.xml', fr`Pour une intégration continue qui affiche les résultats des tests`],
    ],
  },
  diff: {
    takes: '[ANCIEN] [NOUVEAU] [nom=valeur…]',
    summary: fr`Montrer l'effet d'un changement sur les probabilités, les plus grands écarts d'abord`,
    details:
      fr`ANCIEN et NOUVEAU sont des règles ou des analyses. N'en nommez qu'une avec --after pour comparer deux réglages, ` +
      fr`ou avec --against pour la comparer à une révision git (par défaut, tout le dossier analyses/). ` +
      fr`Un nom=valeur écrit seul vaut pour les deux versions.`,
    examples: [
      [
        'diff low-ceiling/run bonus=0..8 squares=1..6 --after base_dc=4 --chart plus-facile.svg',
        fr`L'effet d'un DD plus bas`,
      ],
      ['diff "d20 + 3 >= dd" "2d10 + 3 >= dd" dd=5..20', fr`Deux règles`],
      ['diff --against main --format markdown', fr`Toutes les analyses face à la branche main, pour une pull request`],
    ],
  },
  init: {
    takes: '[DOSSIER]',
    summary: fr`Créer un projet : une règle, une analyse avec ses objectifs, et un workflow GitHub`,
    details: fr`Par défaut, le projet est créé dans le dossier courant. Aucun fichier n'est jamais écrasé.`,
    examples: [
      ['init mon-jeu --lang fr', fr`Dans un nouveau dossier, en français`],
      ['init', fr`Ici, à côté de ce qui s'y trouve déjà`],
    ],
  },
  embed: {
    takes: 'FICHIER…',
    summary: fr`Tenir à jour les probabilités, les tableaux et les graphiques de vos documents`,
    details:
      fr`En Markdown, HTML, LaTeX et Typst, la commande met à jour ce qui se trouve entre deux commentaires, et rien d'autre :\n\n` +
      '  <!-- tumble value "d20 + 5 >= 15" -->55,0\u00a0%<!-- /tumble -->\n' +
      '  <!-- tumble table analyses/run.yaml through --><!-- /tumble -->\n' +
      '  <!-- tumble chart 3d6 theme:print --><!-- /tumble -->\n\n' +
      fr`Les chemins partent du document, et les images sont écrites à côté de lui.`,
    examples: [
      ['embed regles.md', fr`Mettre un document à jour`],
      ['embed regles.tex regles.typ --lang fr', fr`Deux documents, en français`],
      ['embed regles.md README.md --check', fr`En intégration continue : échouer si un chiffre est périmé`],
    ],
  },
  rules: {
    takes: '[RÈGLE]',
    summary: fr`Lister les règles fournies, ou en décrire une`,
    details: '',
    examples: [
      ['rules', fr`Les règles dont vous pouvez partir`],
      ['rules low-ceiling/run', fr`Ses paramètres, ses sorties, ses arbitrages et ses hypothèses`],
      ['rules brawl/engage --source > ma-bagarre.rule', fr`Une copie à modifier`],
    ],
  },
  trace: {
    takes: 'RÈGLE [nom=valeur…]',
    summary: fr`Raconter un essai ligne par ligne, avec chaque dé et chaque décision`,
    details: fr`La contre-vérification ne voit pas qu'une règle a été mal transcrite. En la regardant se jouer, vous le verrez.`,
    examples: [
      ['trace low-ceiling/run bonus=2', fr`Une course sous un plafond bas`],
      [`trace low-ceiling/run --until 'result == "bumped"'`, fr`Une course où l'on finit par se cogner`],
      ['trace 4d6ro1kh3 --seed 7', fr`Quels dés ont été relancés, et lesquels sont gardés`],
    ],
  },
  workbench: {
    takes: '',
    summary: fr`Ouvrir l'atelier : Tumble dans un navigateur, avec des curseurs`,
    details:
      fr`La commande sert une seule page, à cette seule machine, jusqu'à Ctrl-C. ` +
      fr`Enregistrée dans un fichier, la même page fonctionne depuis le disque ou chez tout hébergeur statique.`,
    examples: [
      ['workbench', fr`Ouvrir l'atelier à l'adresse http://127.0.0.1:4620/`],
      ['workbench --out tumble.html', fr`Un fichier à garder, à envoyer ou à publier`],
    ],
  },
};

export const french: HelpWords = {
  about: fr`Tumble calcule les probabilités exactes d'une règle de jeu, et les vérifie en la jouant des millions de fois.`,
  more: fr`Pour en savoir plus, lancez \`tumble COMMANDE --help\`. Pour la version, \`tumble --version\`. In English: \`tumble --lang en\`.`,
  headings: { commands: fr`Commandes :`, options: fr`Options :`, examples: fr`Exemples :` },
  colon: fr` : `,
  pages,
  values: {
    number: 'N',
    file: 'FICHIER',
    folder: 'DOSSIER',
    formula: 'FORMULE',
    outputs: 'SORTIE,SORTIE',
    percent: 'POURCENTAGE',
    axis: 'AXE',
    revision: 'RÉVISION',
    condition: 'CONDITION',
    goal: 'BUT',
    measure: 'MESURE',
    assignment: 'NOM=VALEUR',
    sweep: 'NOM=VALEURS',
    name: 'NOM',
    column: 'EN-TÊTE=NOM',
  },
  flags: {
    help: fr`Afficher cette page`,
    lang: fr`Langue des messages, des libellés et des chiffres. Sans elle, les messages suivent la langue du système`,
    messagesLang: fr`Langue des messages. Sans elle, ils suivent la langue du système`,
    embedLang: fr`Langue des messages, et celle des chiffres et des libellés si le document n'en indique pas`,
    initLang: fr`Langue des messages, et celle des commentaires et des libellés du projet`,
    threads: fr`Nombre de fils de calcul (par défaut, un par cœur). Aucun chiffre n'en dépend`,
    budget: fr`Multiplier par N les limites de travail et de mémoire du calcul exact`,
    maxSteps: fr`Nombre maximal de tours de boucle dans un essai (par défaut : ${limits.steps})`,
    trials: fr`Nombre d'essais par cas, comme 1e6, 1_000_000 ou 1M (par défaut : 1M)`,
    seed: fr`Graine des dés (par défaut : 1)`,
    method: fr`Seule both, la méthode par défaut, est contre-vérifiée`,
    precision: fr`Au lieu de --trials, simuler jusqu'à des intervalles de cette largeur, comme ${'0.1%'}`,
    measure: fr`Une mesure à donner, comme "P(crossed)" ou "blessure=mean(damage)"`,
    roster: fr`Une liste de personnages en .csv, .xlsx ou .ods, avec un cas pour chacun`,
    party: fr`Un groupe dans un tel fichier, en un seul cas : chaque colonne remplit une liste`,
    column: fr`Ce que contient une colonne de cette liste : un paramètre, name ou ignore`,
    dialect: fr`L'outil pour lequel les jets ont été écrits`,
    decimals: fr`Nombre de décimales à garder`,
    theme: fr`Les couleurs du graphique`,
    dpi: fr`Points par pouce d'un PNG (par défaut : 192)`,
    together: fr`Croiser deux sorties : la première en lignes, la seconde en colonnes`,
    view: fr`Montrer les distributions sous cette forme, même dans un balayage`,
    simulated: fr`Montrer aussi les chiffres simulés`,
    oddsJson: fr`Afficher tous les chiffres en JSON`,
    oddsFormat: fr`Afficher des tableaux prêts à coller`,
    xlsx: fr`Écrire aussi les tableaux dans un classeur, pour Excel ou LibreOffice`,
    oddsChart: fr`Dessiner aussi un graphique, en .svg, .png ou .vl.json`,
    decision: fr`Cette décision seulement`,
    when: fr`Seulement les situations où un nom a ces valeurs. Peut être répété`,
    allRows: fr`N'omettre aucune ligne, aucune main, aucune option`,
    strategyJson: fr`Afficher toutes les lignes en JSON`,
    strategyChart: fr`Dessiner aussi la meilleure option, ou le plan, en .svg, .png ou .vl.json`,
    squares: fr`Le chiffre de chaque case d'un plan`,
    across: fr`Le nom ou le paramètre balayé à mettre en colonnes dans le graphique`,
    down: fr`Celui à mettre en lignes`,
    among: fr`Dessiner la valeur de cet axe qui l'emporte, selon --lowest ou --highest`,
    lowest: fr`Avec --among : la mesure la plus basse l'emporte`,
    highest: fr`Avec --among : la mesure la plus haute l'emporte`,
    reportOut: fr`Où écrire (par défaut : reports)`,
    html: fr`Écrire aussi chaque rapport en une page lisible hors ligne, index.html`,
    watch: fr`Rester en marche, et refaire un rapport dès que ses fichiers changent`,
    vary: fr`Un paramètre et les valeurs à essayer. Peut se répéter`,
    goal: fr`Comme "P(crossed) = 70%", "a <= 0.8 * b" ou "lowest mean(rounds)"`,
    tuneJson: fr`Afficher la réponse en JSON`,
    tuneFormat: fr`Afficher la réponse en tableau`,
    csv: fr`Équivaut à --format csv`,
    checkOut: fr`Où sont les rapports (par défaut : reports)`,
    junit: fr`Écrire aussi les résultats en XML JUnit`,
    before: fr`Une valeur pour la première version seulement. Peut se répéter`,
    after: fr`Une valeur pour la seconde version seulement. Peut se répéter`,
    against: fr`Prendre la première version dans cette branche, ce tag ou ce commit git`,
    top: fr`Nombre maximal d'écarts par tableau (par défaut : 10)`,
    diffJson: fr`Afficher tous les écarts en JSON`,
    diffFormat: fr`Le Markdown convient à une pull request`,
    diffDraw: fr`La mesure que dessine --chart (par défaut : celle qui change le plus)`,
    diffChart: fr`Dessiner aussi la différence, en .svg, .png ou .vl.json`,
    check: fr`Ne rien écrire, et sortir avec le code 1 si quelque chose est périmé`,
    source: fr`Afficher la règle en un seul fichier, avec tout ce qu'elle utilise`,
    until: fr`Chercher un essai dont les sorties remplissent cette condition`,
    traceJson: fr`Afficher les lignes, les décisions et les sorties en JSON`,
    traceTrials: fr`Nombre maximal d'essais à parcourir avec --until`,
    workbenchOut: fr`Enregistrer la page dans un fichier HTML, sans lancer de serveur`,
    port: fr`Le port du serveur (par défaut : 4620 ; 0 prend n'importe quel port libre)`,
  },
};
