package source_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"boyi/engine/source"
)

var savers = map[source.Encoding]encoding.Encoding{
	source.UTF8:        unicode.UTF8,
	source.GBK:         simplifiedchinese.GBK,
	source.Big5:        traditionalchinese.Big5,
	source.Windows1252: charmap.Windows1252,
}

func decodeSaved(t *testing.T, text string, in encoding.Encoding, named source.Encoding) (source.Decoded, error) {
	t.Helper()
	data, err := in.NewEncoder().String(text)
	if err != nil {
		t.Fatal(text, err)
	}
	return source.Decode(strings.NewReader(data), 0, named)
}

func TestEncodingsAreRecognised(t *testing.T) {
	for _, c := range []struct {
		text  string
		in    source.Encoding
		guess bool
	}{
		{"José lord\n", source.UTF8, false},
		{"(α,(β))", source.UTF8, false},
		{"Ružena lord\n", source.UTF8, false},
		{"(корень,(а),(б))", source.UTF8, false},
		{strings.Repeat("刘备", 20_000), source.UTF8, false},
		{"(a,(л),(Ů),(С))", source.UTF8, true},
		{"刘备 主公\n张郃 反贼\n荀彧 内奸\n", source.GBK, false},
		{"Ann杀了Bo\n", source.GBK, false},
		{"（A，（B），（C））", source.GBK, false},
		{"根\n├── 左\n└── 右\n", source.GBK, false},
		{"(石头,(a))", source.GBK, true},
		{"劉備 lord\n張角 rebel\n", source.Big5, true},
		{"(開局,(左),(右))", source.Big5, true},
		{"Renée lord\nMüller spy\n", source.Windows1252, true},
		{"Conceição lord\n", source.Windows1252, true},
		{"“a” – café", source.Windows1252, true},
	} {
		got, err := decodeSaved(t, c.text, savers[c.in], "")
		if err != nil || got.Text != c.text || got.Encoding != c.in || (got.Guess != nil) != c.guess {
			t.Errorf("%.30q in %s: %.30q in %s, guess %v, error %v", c.text, c.in, got.Text, got.Encoding, got.Guess, err)
		}
		got, err = decodeSaved(t, c.text, savers[c.in], c.in)
		if err != nil || got.Text != c.text || got.Guess != nil {
			t.Errorf("%.30q named as %s: %.30q, guess %v, error %v", c.text, c.in, got.Text, got.Guess, err)
		}
	}
}

func TestNoPairOfNamesIsGarbledInSilence(t *testing.T) {
	for in, names := range map[encoding.Encoding]string{
		simplifiedchinese.GBK:   "刘备 关羽 张飞 诸葛亮 曹操 孙权 周瑜 吕布 貂蝉 华佗 甄姬 司马懿 小明 老王 阿强 张郃",
		traditionalchinese.Big5: "劉備 關羽 張飛 諸葛亮 曹操 孫權 周瑜 呂布 貂蟬 華佗 甄姬 司馬懿 小明 老王 阿強 趙雲",
		charmap.Windows1252:     "Renée Müller Søren Åsa Éloïse João Núñez Größe François Zoë Þór Jääskeläinen",
		japanese.ShiftJIS:       "さくら ひろし たろう",
	} {
		for a := range strings.FieldsSeq(names) {
			for b := range strings.FieldsSeq(names) {
				text := a + " lord\n" + b + " rebel\n"
				got, err := decodeSaved(t, text, in, "")
				if a != b && err == nil && got.Text != text && got.Guess == nil {
					t.Errorf("%q in %v came out as %q", text, in, got.Text)
				}
			}
		}
	}
}

// A file that was opened as Big5 is saved as UTF-8, and then read again.
func TestANamedEncodingLeavesUnicodeAlone(t *testing.T) {
	for named, text := range map[source.Encoding]string{source.Big5: "劉備 lord", source.GBK: "刘备 lord", source.Windows1252: "Renée lord"} {
		for _, in := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
			if got, err := decodeSaved(t, text, in, named); got.Text != text || err != nil {
				t.Errorf("%q in %v, named as %s: %q, %v", text, in, named, got.Text, err)
			}
		}
	}
}

func ExampleDecode() {
	decoded, _ := source.Decode(strings.NewReader("Ren\xE9e lord"), 0, "")
	fmt.Println(decoded.Text, decoded.Encoding, decoded.Guess != nil)
	// Output: Renée lord windows-1252 true
}

func ExampleNormal() {
	fmt.Println(source.Normal("Jose\u0301") == "José")
	// Output: true
}
