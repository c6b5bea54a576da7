// What the coach's tests load as one bundle, since playouts are several times slower under tsx.
export { loadAdvisor } from '../../../src/engine/simp-city/advisor/advisor';
export { judgeTurn } from '../../../src/engine/simp-city/coach/judge-turn';
export { reviewGame } from '../../../src/engine/simp-city/coach/review';
export { loadCityPlayer } from '../../../src/engine/simp-city/computer-player';
