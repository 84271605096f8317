import type { Scene } from '../game/scene.js';
import { counted } from './numbers.js';

const ACTIVITIES = { active: 'on the move', resting: 'of rest', relaxed: 'of complete rest' };

function gist(scene: Scene): string {
  switch (scene.kind) {
    case 'fight':
      return scene.sides.join(' against ');
    case 'rest':
      return `${scene.hours >= 48 && scene.hours % 24 === 0 ? counted(scene.hours / 24, 'day') : counted(scene.hours, 'hour')} ${ACTIVITIES[scene.activity]}`;
    case 'motivation':
      return 'progress with a Motivation';
    default:
      return `${scene.kind === 'curse' ? 'the Great Curse' : `a ${scene.kind}`} at TN ${scene.targetNumber}`;
  }
}

/** "Scene 2, Camp: 8 hours of rest". @param index From 0. */
export function describeScene(scene: Scene, index: number): string {
  const name = scene.name === `${scene.kind} ${index + 1}` ? '' : `, ${scene.name}`;
  return `Scene ${index + 1}${name}: ${gist(scene)}${scene.times > 1 ? `, ${scene.times} times` : ''}`;
}
