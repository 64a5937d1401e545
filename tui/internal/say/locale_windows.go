package say

import "golang.org/x/sys/windows"

// systemLocale asks for the display language, since Windows sets no LANG.
func systemLocale() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return ""
	}
	return languages[0]
}
