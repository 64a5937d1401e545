//go:build !windows

package say

func systemLocale() string { return "" }
