// Excel saves CSV in the code page of its computer's language, and the file does not say which.

/** The first language of each stands for the rest in the preview. */
export const CODE_PAGES = [
  { name: "windows-1252", label: "English, or Western European", languages: ["en"] },
  {
    name: "windows-1250",
    label: "Polish, Czech, or Central European",
    languages: ["pl", "cs", "sk", "hu", "sl", "hr", "bs", "ro", "sq", "sr-Latn"],
  },
  {
    name: "windows-1251",
    label: "Russian, or other Cyrillic",
    languages: ["ru", "uk", "be", "bg", "mk", "sr", "kk", "ky", "mn"],
  },
  { name: "windows-1253", label: "Greek", languages: ["el"] },
  { name: "windows-1254", label: "Turkish", languages: ["tr", "az"] },
  { name: "windows-1255", label: "Hebrew", languages: ["he"] },
  { name: "windows-1256", label: "Arabic, Persian or Urdu", languages: ["ar", "fa", "ur"] },
  { name: "windows-1257", label: "Baltic", languages: ["lt", "lv", "et"] },
  { name: "windows-1258", label: "Vietnamese", languages: ["vi"] },
  { name: "cp874", label: "Thai", languages: ["th"] },
  { name: "gb18030", label: "Chinese, simplified", languages: ["zh"] },
  { name: "big5", label: "Chinese, traditional", languages: ["zh-Hant"] },
  { name: "cp932", label: "Japanese", languages: ["ja"] },
  { name: "cp949", label: "Korean", languages: ["ko"] },
] as const;

type CodePage = (typeof CODE_PAGES)[number];

/** For a tag such as "pl" or "zh-TW". Null if it is not a language's tag. */
export function codePageOf(tag: string): CodePage | null {
  const [known] = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?\b/i.exec(tag.replaceAll("_", "-")) ?? [];
  if (!known) return null;
  const { language, script } = new Intl.Locale(known).maximize();
  const pageFor = (wanted: string): CodePage | undefined =>
    CODE_PAGES.find(({ languages }) => languages.some((each) => each === wanted));
  return pageFor(`${language}-${script}`) ?? pageFor(language) ?? CODE_PAGES[0];
}
