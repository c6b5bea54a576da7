// Sets the page's language as it is imported, which must be before any module that has words in it.
import { setLanguage } from '../../engine/words';

setLanguage({
  tag: document.documentElement.lang,
  bundle: JSON.parse(document.getElementById('bundle')?.textContent ?? '{}'),
});
