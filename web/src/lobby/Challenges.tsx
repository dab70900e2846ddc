/** Draws nothing: `News` is on every page. The table's page and the profile still name these. */

export const IncomingChallenges = (_: { player: unknown }) => null;
export const Challenges = (_: { lobby: unknown }) => null;
