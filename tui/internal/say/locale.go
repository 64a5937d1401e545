package say

import "strings"

// Detect returns the language that the environment asks for, or else the system's.
func Detect(getenv func(string) string) Language {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"} {
		if locale := getenv(name); locale != "" {
			return languageOf(locale)
		}
	}
	return languageOf(systemLocale())
}

func languageOf(locale string) Language {
	if strings.HasPrefix(strings.ToLower(locale), string(Chinese)) {
		return Chinese
	}
	return English
}
