package source_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"boyi/engine/source"
)

func TestAMarkOrANameSaysHowTextWasSaved(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"(a,(b))\r\n", "（甲，（乙），（丙））\r\n", "(α,(é),(😀))", strings.Repeat("(a,(b))\n", 20_000) + "# 完"} {
		for _, c := range []struct {
			saved encoding.Encoding
			named source.Encoding
		}{
			{unicode.UTF8, ""},
			{unicode.UTF8BOM, ""},
			{unicode.UTF8BOM, source.GBK}, // the mark outranks the name
			{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), ""},
			{unicode.UTF16(unicode.BigEndian, unicode.UseBOM), source.Big5},
			{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), source.UTF16LE},
			{simplifiedchinese.GB18030, source.GBK},
		} {
			data, err := c.saved.NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range []io.Reader{strings.NewReader(data), iotest.OneByteReader(strings.NewReader(data))} {
				if got, err := source.ReadAll(r, 0, c.named); got != text || err != nil {
					t.Errorf("%.30q in %v: %.30q, %v", text, c.saved, got, err)
				}
			}
		}
	}
}

func TestWhatIsNotTextIsRefusedAtItsPlace(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"(a,\n(b\x00))":            "2:3: input.binary",
		"(开局,\n(左\xFF),(右))":       "2:3: input.encoding",
		"\xEF\xBB\xBF(a,\xBC\xD7)": "1:4: input.encoding",
		"(\xBC\xD7,(\xD2\xD2))":    "1:2: input.encoding", // GBK is never guessed
		"\xFF\xFEa\x00\x00\xD8":    "1:2: input.encoding",
	} {
		if _, err := source.ReadAll(strings.NewReader(data), 0, ""); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q: %v, want %s", data, err, want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestLimit(t *testing.T) {
	t.Parallel()
	const want = `input.too_large limit="256"`
	if _, err := source.ReadAll(iotest.ErrReader(io.ErrNoProgress), source.MaxBytes+1, ""); err == nil || err.Error() != want {
		t.Errorf("known size: %v", err)
	}
	if n, err := io.Copy(io.Discard, source.NewReader(endless{}, "")); err == nil || err.Error() != want || n > source.MaxBytes {
		t.Errorf("endless: %v after %d bytes", err, n)
	}
}

func TestAFailedReadIsPassedOn(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"", "a", "甲"} {
		r := io.MultiReader(strings.NewReader(start), iotest.ErrReader(io.ErrClosedPipe))
		if _, err := source.ReadAll(r, 0, ""); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("after %q: %v", start, err)
		}
	}
}

func TestErrorAt(t *testing.T) {
	t.Parallel()
	const text = "a\r\n甲乙\rb\n\nc"
	for offset, want := range map[int]string{-1: "1:1 a", 1: "1:2 a", 3: "2:1 甲乙", 6: "2:2 甲乙", 10: "3:1 b", 12: "4:1 ", 99: "5:2 c"} {
		if e := source.ErrorAt(text, offset, "", nil); fmt.Sprintf("%d:%d %s", e.Line, e.Column, e.Text) != want {
			t.Errorf("offset %d: %#v, want %s", offset, e, want)
		}
	}
}

func TestFold(t *testing.T) {
	t.Parallel()
	if got, want := strings.Map(source.Fold, "（Ａ，−１．５）【“甲”、‘é’】\u3000\u00A0\t"), "(A,-1.5)[\"甲\",'é']  \t"; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func ExampleReadAll() {
	gbk := "(\xBC\xD7,(\xD2\xD2))"
	text, err := source.ReadAll(strings.NewReader(gbk), 0, source.GBK)
	fmt.Println(text, err)
	// Output: (甲,(乙)) <nil>
}

func ExampleErrorAt() {
	text := "a: [b]\nb=x"
	fmt.Println(source.ErrorAt(text, strings.Index(text, "x"), "notation.expected_number", source.Args{"found": "x"}))
	// Output: 2:3: notation.expected_number found="x"
}

func TestShorten(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"": "", "刘关张": "刘关张", "刘关张赵": "刘关张...", "a\r\nb": "a", "abc\nd": "abc"} {
		if got := source.Shorten(text, 3); got != want {
			t.Errorf("Shorten(%q, 3) = %q, want %q", text, got, want)
		}
	}
}
