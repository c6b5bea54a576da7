// Sets the host's language as it is imported, which must be before any module that has words in it.
import { setLanguage } from '../../engine/words';
import { editorLanguage } from './language';

setLanguage(editorLanguage());
