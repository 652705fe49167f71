// What tools/make_site.py fills in.

interface Asset {
  url: string;
  /** Uncompressed, as the download counts them. */
  bytes: number;
}

declare const ASSETS: Record<"wasm" | "glue" | "worklet" | "body" | "display" | "names" | "icon", Asset>;
/** By tag. English has no texts, since they are in the program. */
declare const LANGUAGES: Record<string, { manifest: Asset; texts?: Asset; font?: Asset }>;
/** The page's own, by language and then by key. */
declare const TEXTS: Record<string, Record<string, string>>;
/** The guide's pages by language, or none if the site was built without it. */
declare const GUIDES: Record<string, string>;
declare const VERSION: string;
