// Ways to make a near-duplicate. Each takes a document, a source of random numbers and an unrelated document.
const pick = (items, random) => items[Math.floor(random() * items.length)];
export const sentencesOf = (text) => text.split(/(?<=[.!?] |[。！？])/);
// The first and the last are cut short by the document's ends.
const innerIndex = (sentences, random) => 1 + Math.floor(random() * (sentences.length - 2));

export const edits = {
  '5 characters replaced'(text, random, other) {
    const characters = [...text];
    const letters = other.match(/\p{L}/gu);
    const places = new Set();
    while (places.size < 5) places.add(Math.floor(random() * characters.length));
    for (const place of places) {
      const old = characters[place].toLowerCase();
      while (characters[place].toLowerCase() === old) characters[place] = pick(letters, random);
    }
    return characters.join('');
  },
  'sentence inserted'(text, random, other) {
    const [sentences, others] = [text, other].map(sentencesOf);
    return sentences.toSpliced(innerIndex(sentences, random), 0, others[innerIndex(others, random)]).join('');
  },
  'sentence deleted'(text, random) {
    const sentences = sentencesOf(text);
    return sentences.toSpliced(innerIndex(sentences, random), 1).join('');
  },
};
