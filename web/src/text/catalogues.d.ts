/** Made by the build: for each language, what fetches its messages. */
declare module "virtual:catalogues" {
  const catalogues: Record<string, () => Promise<{ default: Record<string, string> }>>;
  export default catalogues;
}
