import { fr, inFrench, type Translation } from '../../../messages/index.js';
import { quoted } from '../quoted.js';
import type { english } from './english.js';

const keepOne = 'Gardez-en une seule.';

export const french: Translation<typeof english> = {
  'unknown-command': ({ word, isRule, nearest, commands }) => [
    fr`La commande \`${word}\` n'existe pas.`,
    isRule
      ? fr`Pour en connaître les probabilités, lancez \`tumble odds ${quoted(word)}\`.`
      : (inFrench.didYouMean(nearest) ?? fr`Commencez par l'une de ces commandes : ${commands.join(', ')}.`),
  ],
  'unknown-flag': ({ command, flag, nearest, param }) => [
    fr`\`tumble ${command}\` n'a pas d'option \`${flag}\`.`,
    inFrench.didYouMean(nearest) ??
      fr`\`tumble ${command} --help\` donne la liste de ses options.${param ? fr` Le paramètre d'une règle s'écrit sans tirets : \`${param}=3\`.` : ''}`,
  ],
  'flag-needs-value': ({ flag, command }) => [
    fr`L'option \`--${flag}\` attend une valeur.`,
    command && fr`Consultez \`tumble ${command} --help\`.`,
  ],
  'unreadable-command-line': ({ command }) => [
    fr`Cette ligne de commande est illisible.`,
    fr`Consultez \`tumble ${command} --help\`.`,
  ],
  'flag-given-twice': ({ flag }) => [fr`L'option \`--${flag}\` est donnée deux fois.`, keepOne],
  'flag-value-not-offered': ({ flag, text, nearest, choices }) => [
    fr`L'option \`--${flag}\` ne peut pas valoir \`${text}\`.`,
    [inFrench.didYouMean(nearest), fr`Valeurs possibles : ${choices.join(', ')}.`].filter(Boolean).join(' '),
  ],
  'flag-out-of-range': ({ flag, text, least, most }) => [
    fr`L'option \`--${flag}\` ne peut pas valoir \`${text}\`.`,
    fr`Donnez un nombre entier de ${least} à ${inFrench.numeral(most)}.`,
  ],
  'flags-clash': ({ first, second }) => [
    fr`Les options \`--${first}\` et \`--${second}\` ne vont pas ensemble.`,
    keepOne,
  ],
  'precision-flag-clashes': ({ other }) => [
    fr`L'option \`--precision\` décide du nombre d'essais : elle ne va donc pas avec \`${other}\`.`,
    keepOne,
  ],

  'command-needs-rule': () => [
    fr`Indiquez une règle.`,
    fr`Ce peut être un jet comme \`2d6\`, un fichier \`.rule\` ou l'un des noms que donne \`tumble rules\`.`,
  ],
  'unquoted-expression': ({ expression }) => [
    fr`Chaque espace commence une autre règle, et ce signe se retrouve seul.`,
    fr`Mettez toute l'expression entre guillemets : \`${quoted(expression)}\`.`,
  ],
  'spaced-assignment': ({ name }) => [
    fr`Une espace sépare \`${name}\` de sa valeur.`,
    fr`Ne laissez pas d'espace autour du \`=\`, comme dans \`${name}=3\`.`,
  ],
  'flag-needs-chart': ({ flag }) => [
    fr`L'option \`--${flag}\` ne sert qu'à un graphique.`,
    fr`Ajoutez \`--chart probas.png\`.`,
  ],
  'winner-flags': () => [
    fr`Un graphique des gagnants demande \`--among\`, et soit \`--lowest\`, soit \`--highest\`.`,
    fr`Nommez un axe et une mesure, comme dans \`--among pace --lowest rounds\`.`,
  ],
  'unknown-chart-extension': () => [
    fr`Un graphique s'enregistre en SVG, en PNG ou en Vega-Lite.`,
    fr`Terminez son nom par \`.svg\`, \`.png\` ou \`.vl.json\`.`,
  ],
  'unknown-workbook-extension': () => [
    fr`Un classeur s'enregistre au format d'Excel.`,
    fr`Terminez son nom par \`.xlsx\`.`,
  ],
  'diff-has-no-chart': () => [
    fr`Les deux versions n'ont aucun chiffre en commun : il n'y a donc pas de graphique.`,
    fr`Retirez \`--chart\` pour voir ce que donne chacune.`,
  ],
  'embed-needs-document': () => [fr`Indiquez un document.`, fr`Par exemple : \`tumble embed regles.md\`.`],
  'init-given-two-folders': () => [
    fr`Un projet tient dans un seul dossier.`,
    fr`Si son nom contient des espaces, mettez-le entre guillemets.`,
  ],
  'rules-given-two-rules': () => [
    fr`\`tumble rules\` décrit une seule règle à la fois.`,
    fr`Pour les probabilités, utilisez \`tumble odds\`.`,
  ],
  'source-flag-needs-rule': () => [
    fr`L'option \`--source\` a besoin d'une règle.`,
    fr`Par exemple : \`tumble rules low-ceiling/run --source\`.`,
  ],
  'trials-flag-needs-until': () => [
    fr`L'option \`--trials\` ne sert qu'à chercher un essai.`,
    fr`Ajoutez \`--until\`, ou choisissez un autre essai avec \`--seed\`.`,
  ],
  'tune-needs-subject': () => [
    fr`Indiquez la règle ou l'analyse à ajuster.`,
    fr`\`tumble tune --help\` donne des exemples.`,
  ],
  'tune-given-two-rules': ({ extra }) => [
    fr`On ajuste une seule règle à la fois, et \`${extra}\` en serait une deuxième.`,
    fr`Mettez un but ou une expression entre guillemets, et ne laissez pas d'espace dans \`nom=valeur\`.`,
  ],
  'tune-needs-vary': () => [
    fr`Indiquez ce qu'il faut faire varier.`,
    fr`Ajoutez un paramètre et les valeurs à essayer : \`--vary dc=1..30\`.`,
  ],
  'workbench-given-file': () => [
    fr`\`workbench\` ne prend ni règle ni fichier.`,
    fr`Ouvrez vos fichiers depuis la page. Pour enregistrer la page elle-même, utilisez \`--out FICHIER\`.`,
  ],
  'port-flag-with-out': () => [
    fr`L'option \`--out\` ne lance aucun serveur : elle ne va donc pas avec \`--port\`.`,
    keepOne,
  ],
  'page-name-not-html': () => [
    fr`Le nom de la page doit se terminer par \`.html\`.`,
    fr`Essayez \`--out tumble.html\`.`,
  ],

  'tumble-failed': ({ reason }) => [
    fr`Tumble a rencontré une erreur interne : ${reason}`,
    fr`Vous n'y êtes pour rien. Merci de la signaler, avec la commande que vous avez lancée.`,
  ],
};
