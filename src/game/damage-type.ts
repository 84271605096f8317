export const DAMAGE_TYPES = ['bashing', 'lethal', 'aggravated'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];
