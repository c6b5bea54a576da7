// Islands' names. A name follows from the map, so it is never stored and travels with any code.
import { t } from '../../words';
import { parseRows, type BuildingCode } from '../city';
import { LESSONS } from '../lessons';
import { landformOf, type Landform } from './landform';
import { PRESETS } from './presets';

/** Each list is one message, as its words are translated to sound like places, and not one by one. */
const wordsIn = (list: string): string[] => list.split(', ');

const FIRST_WORDS = wordsIn(
  t`Alder, Amber, Anchor, Aspen, Badger, Barley, Beacon, Bramble, Cedar, Cinder, Clover, Compass, Copper, Coral, Cricket, Curlew, Dolphin, Driftwood, Ember, Falcon, Fennel, Fiddler, Foxglove, Garnet, Ginger, Gull, Halcyon, Hazel, Heather, Heron, Honey, Indigo, Juniper, Kestrel, Lantern, Larkspur, Linnet, Mallow, Marigold, Minnow, Mulberry, Nutmeg, Osprey, Otter, Oyster, Pebble, Pelican, Pepper, Plover, Puffin, Quill, Raven, Rowan, Saffron, Samphire, Seal, Sorrel, Sparrow, Starling, Tern, Thistle, Tinker, Walrus, Willow, Winkle, Wren, Yarrow`,
);

const LAST_WORDS: Readonly<Record<Landform, readonly string[]>> = {
  bay: wordsIn(t`Bay, Cove, Harbour, Haven`),
  lake: wordsIn(t`Lake, Mere, Pool, Lagoon`),
  headland: wordsIn(t`Point, Head, Cape, Spit`),
  ridge: wordsIn(t`Ridge, Crags, Fell, Heights`),
  isthmus: wordsIn(t`Neck, Narrows, Crossing, Causeway`),
};

const HASH_PRIME = 1_000_003;

/** The name of the preset with this map and these buildings, if there is one. */
export function presetName(map: readonly string[], buildings: readonly BuildingCode[]): string | undefined {
  return PRESETS.find(
    (preset) => preset.map.join() === map.join() && preset.buildings.join() === buildings.join(),
  )?.name;
}

/** A preset's or a lesson's name, or two words of which the second describes the map. */
export function islandName(map: readonly string[], buildings: readonly BuildingCode[]): string {
  const given =
    presetName(map, buildings) ?? LESSONS.find((lesson) => lesson.map.join() === map.join())?.name;
  if (given) return given;
  const hash = [...map.join()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % HASH_PRIME, 0);
  const lastWords = LAST_WORDS[landformOf(parseRows(map))];
  const last = lastWords[Math.floor(hash / FIRST_WORDS.length) % lastWords.length];
  const args = [FIRST_WORDS[hash % FIRST_WORDS.length], last];
  return t({ message: '{0} {1}', args, comment: 'An island: Heron Bay' });
}
