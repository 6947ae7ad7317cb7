import { watch, type Ref } from "vue";
import { useI18n } from "vue-i18n";
import type { Phrase } from "../../schemas/phrase";
import type { ThemeName } from "../../schemas/theme";
import type { Strings } from "../defineStrings";

const SECRET: Phrase = { en: "Secret Question", ru: "Вопрос с секретом" };

/** Memorial draws a letter for the cat, so these strings are reworded. The desk keeps the rule's usual name. */
export const MEMORIAL_WORDS: Record<string, Phrase> = {
  "airCards.cat.heading": SECRET,
  "airCards.cat.give.title": { en: "Pass it on", ru: "Передайте письмо" },
  "airCards.cat.give.text": {
    en: "Whoever finds the letter hands it to an opponent",
    ru: "Кто нашёл письмо, передаёт его сопернику",
  },
  "airCards.cat.terms.title": { en: "It is opened", ru: "Письмо открыто" },
  "airQuiz.cat": SECRET,
  "airQuiz.catBanner": { en: "Secret\nQuestion", ru: "Вопрос\nс\u00a0секретом" },
  "airQuiz.giveCat": { en: "{name} decides who gets the letter", ru: "{name} решает, кому передать письмо" },
  "airQuiz.tag.giving": { en: "Has the letter", ru: "Отдаёт письмо" },
  "airQuiz.tag.gets": { en: "Gets the letter", ru: "Получает письмо" },
  "airQuiz.host.cat": {
    en: "Click the player who gets the letter",
    ru: "Щёлкните по игроку, которому достаётся письмо",
  },
  "phoneQuiz.kind.cat": SECRET,
  "phoneQuiz.acts.cat": { en: "{name} passes the letter on", ru: "{name} передаёт письмо" },
  "phoneQuiz.turn.give": { en: "Who gets the letter?", ru: "Кому передать письмо?" },
  "phoneQuiz.buzzer.yourCat.title": { en: "A letter", ru: "Вопрос с секретом" },
  "phoneQuiz.buzzer.yourPrice.title": { en: "Your letter", ru: "Письмо ваше" },
  "phoneQuiz.buzzer.cat.title": SECRET,
};

function stringAt(strings: Strings, key: string): string | undefined {
  let found: string | Strings | undefined = strings;
  for (const name of key.split(".")) found = typeof found === "object" ? found[name] : undefined;
  return typeof found === "string" ? found : undefined;
}

/** Keeps the page's strings reworded for as long as its theme is Memorial. */
export function useMemorialWords(theme: Readonly<Ref<ThemeName>>): void {
  const i18n = useI18n();
  const rewordings = (["en", "ru"] as const).flatMap((language) =>
    Object.entries(MEMORIAL_WORDS).flatMap(([key, phrase]) => {
      const usual = stringAt(i18n.getLocaleMessage<Strings>(language), key);
      return usual ? [{ language, path: key.split("."), usual, solemn: phrase[language] }] : [];
    }),
  );
  watch(
    () => theme.value === "memorial",
    (isMemorial) => {
      for (const { language, path, usual, solemn } of rewordings) {
        const words = isMemorial ? solemn : usual;
        const nested = path.reduceRight<string | Strings>((inner, name) => ({ [name]: inner }), words);
        i18n.mergeLocaleMessage(language, nested as Strings);
      }
    },
    { immediate: true },
  );
}
