import type { Translation } from '../../catalogue.js';
import { counted, fr } from '../../french-style.js';
import { quoted, typed } from '../quoting.js';
import { shown } from '../syntax/french.js';
import { signsText, type english } from './english.js';

function place({ row, column, square }: { column: number; row: number; square: string }): string {
  return `ligne ${row}, colonne ${column} (${square})`;
}

const legendRow = fr`Une ligne de légende s'écrit \`"#": "mur"\`, \`"0".."9": "adversaire"\` ou \`edge: "mur"\`.`;
const compass = '`"nord"`, `"nord-est"`, `"est"`, etc.';

export const french: Translation<typeof english> = {
  'map-is-empty': () => [fr`Ce plan n'a aucune case.`, fr`Écrivez une ligne par rangée, et un signe par case.`],
  'map-too-large': ({ columns, rows, limit }) => [
    fr`Ce plan a ${counted(columns, 'colonne')} et ${counted(rows, 'ligne')}, or la limite est de ${limit} dans chaque sens.`,
    fr`Ne gardez que la partie que le personnage peut atteindre.`,
  ],
  'unknown-sign': (fields) => [
    fr`Le plan contient ${typed(fields.sign)} ${place(fields)}, un signe absent de sa légende.`,
    fields.otherCase
      ? fr`Vouliez-vous écrire ${typed(fields.otherCase)} ?`
      : fr`Voici les signes : ${fields.known.map(({ name, signs }) => `${signsText(signs)} ${name}`).join(', ')}.`,
  ],
  'ragged-map-row': (fields) => [
    fr`La ligne ${fields.row} du plan a ${counted(fields.length, 'case')}, alors que d'autres en ont ${fields.usual}.`,
    fields.length < fields.usual
      ? fr`Il manque un signe ${place(fields)}, ou avant. Une espace n'est pas une case.`
      : fr`Il y a un signe de trop ${place(fields)}, ou avant.`,
  ],
  'map-lacks-sign': ({ terrain, sign }) => [
    fr`Ce plan n'a pas ${terrain === 'start' ? 'de départ' : 'd’arrivée'} : ${typed(sign)} ne figure dans aucune ligne ni colonne.`,
    terrain === 'start'
      ? fr`Placez un ${typed(sign)} là où le personnage commence.`
      : fr`Placez un ${typed(sign)} sur chaque case d'arrivée.`,
  ],
  'second-start': (fields) => [
    fr`Le plan a un second départ ${place(fields)}. Le premier est en ${fields.first}.`,
    fr`N'en gardez qu'un. Pour comparer deux départs, balayez deux plans.`,
  ],
  'parameter-takes-map': ({ name, given }) => [
    fr`\`${name}\` attend un plan, et non ${given}.`,
    fr`Sur une seule ligne, \`/\` sépare ses rangées : \`S..#/...G\`.`,
  ],
  'expected-legend-row': ({ found }) => [fr`Une légende n'admet pas ${shown(found)} à cet endroit.`, legendRow],
  'expected-drawing': ({ found, drawings }) => [
    fr`Il faut ici une façon de dessiner ce terrain, et non ${shown(found)}.`,
    fr`Les voici : ${drawings.join(', ')}.`,
  ],
  'not-one-sign': ({ text }) => [
    fr`${text} ne peut pas être un signe.`,
    fr`Un signe est un seul caractère, autre que l'espace et \`/\`. Il vient en premier : \`"#": "mur"\`.`,
  ],
  'bad-sign-range': () => [
    fr`Un intervalle de signes parcourt, dans l'ordre, des chiffres ou des lettres de même casse.`,
    fr`Écrivez \`"0".."9"\` ou \`"a".."f"\`, ou donnez à chaque signe sa propre ligne.`,
  ],
  'sign-listed-twice': ({ sign }) => [
    fr`La légende dit déjà ce qu'est ${typed(sign)}.`,
    fr`Supprimez l'une des deux lignes.`,
  ],
  'legend-incomplete': ({ lacks }) =>
    lacks === 'edge'
      ? [
          fr`Cette légende ne dit pas ce qu'il y a au-delà du bord du plan.`,
          fr`Ajoutez une ligne comme \`edge: "mur"\`.`,
        ]
      : [fr`Cette légende n'a aucun signe.`, legendRow],
  'map-without-legend': () => [
    fr`Ceci ressemble à un plan, et un plan a besoin d'une légende.`,
    fr`Après ses lignes, écrivez \`legend { ".": "sol", "#": "mur", "S": "start", "G": "goal", edge: "mur" }\`.`,
  ],
  'map-row-unquoted': () => [
    fr`La valeur par défaut d'un plan est la liste de ses lignes, chacune entre guillemets.`,
    fr`Écrivez \`param plan = ["S..#", "...G"] legend { … }\`.`,
  ],
  'map-default-is-file': ({ name, file }) => [
    fr`La valeur par défaut d'un plan, ce sont ses lignes : elle ne peut pas être un fichier.`,
    fr`Écrivez quelques lignes ici, et donnez \`${name}=${file}\` au moment de demander les chances.`,
  ],
  'in-on-map': () => [
    fr`Un plan ne prend pas de \`in\` : sa légende dit ce qu'il peut contenir.`,
    fr`Supprimez le \`in\`.`,
  ],
  'map-not-read': ({ name }) => [
    fr`\`${name}\` est un plan, et non une valeur seule.`,
    fr`\`${name}[ici]\` donne le terrain d'une case, et \`squares_of(${name}, "goal")\` les cases d'un terrain.`,
  ],
  'map-needed': ({ word, text }) => [
    fr`\`${word}\` attend le nom d'un plan, et \`${text}\` n'en est pas un.`,
    fr`Un plan est un paramètre muni d'une légende : \`param plan = ["S..G"] legend { … }\`.`,
  ],
  'choice-needed': ({ word }) => [
    fr`\`${word}\` attend ici un choix.`,
    {
      squares_of: fr`Nommez un terrain de la légende, entre guillemets : \`squares_of(plan, "goal")\`.`,
      toward: fr`Donnez-lui une direction entre guillemets, ou un nom qui en contient une : ${compass}`,
      as: fr`Donnez-lui un mot entre guillemets, ou un nom qui en contient un : \`as "saut"\`, ou \`as allure\`.`,
    }[word],
  ],
  'no-direction': ({ words }) => [
    fr`\`toward\` attend une direction, or ceci ne vaut jamais que ${words.map(quoted).join(' ou ')}.`,
    fr`Les directions sont ${compass} Le nord est en haut du plan.`,
  ],
  'direction-mistyped': ({ word, meant }) => [
    fr`${quoted(word)} n'est pas une direction : \`toward\` donne alors la même case.`,
    fr`Vouliez-vous écrire ${quoted(meant)} ?`,
  ],
  'expected-mover-map': ({ name, found }) => [
    fr`Il faut ici \`on\` et un plan, et non ${shown(found)}.`,
    fr`Écrivez \`mover ${name} on plan\`. Le personnage commence sur la case de départ.`,
  ],
  'expected-move-target': ({ name, found }) => [
    fr`Il faut ici \`to\` et une case, et non ${shown(found)}.`,
    fr`Écrivez \`move ${name} to toward(${name}, "nord")\`.`,
  ],
  'legend-without-start': ({ name }) => [
    fr`Le personnage commence sur le départ, or la légende de \`${name}\` n'en a pas.`,
    fr`Ajoutez une ligne comme \`"D": "start"\`.`,
  ],
  'second-mover': ({ first }) => [
    fr`Cette règle a déjà un \`mover\`, en ${first}.`,
    fr`Gardez la case de tout autre personnage avec \`let\`, comme dans \`let garde = squares_of(plan, "garde")[1]\`.`,
  ],
  'square-by-name': ({ name, column, row, isDie }) => [
    isDie
      ? fr`Dans une règle, \`${name}\` est un dé, et non une case.`
      : fr`Une règle ne peut pas appeler une case \`${name}\`.`,
    fr`Écrivez \`square(${column}, ${row})\`.`,
  ],
  'mover-assigned': ({ name }) => [
    fr`\`${name}\` est le \`mover\` : seul \`move\` peut changer sa case.`,
    fr`Écrivez \`move ${name} to …\`.`,
  ],
  'not-the-mover': ({ name }) => [
    fr`\`${name}\` n'est pas le \`mover\` : \`move\` ne peut pas le déplacer.`,
    fr`Écrivez \`${name} = …\`, ou déclarez-le avec \`mover ${name} on plan\`.`,
  ],
};
