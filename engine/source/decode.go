package source

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"boyi/engine/internal/gather"
)

// MaxBytes is the size of the largest input that is read.
const MaxBytes = 256 << 20

// window is the number of bytes by which an encoding is recognised.
const window = 64 << 10

// A Decoded is a whole input as text.
type Decoded struct {
	Text     string
	Encoding Encoding // the one that was taken

	// Guess is a warning, if the bytes may have been meant as other text.
	// Writing such text over its file could garble it for good.
	Guess *Error
}

// Decode returns the whole of r as text, read as by a [Decoder]. The size, if
// known, saves copying and lets oversized input be refused unread; pass 0
// otherwise. Input that is not text gives an [*Error].
func Decode(r io.Reader, size int64, named Encoding) (Decoded, error) {
	if size > MaxBytes {
		return Decoded{}, errTooLarge()
	}
	text := gather.Text{Modest: 12 << 20, Most: MaxBytes}
	if size > MaxBytes/4 { // decoding may make it longer, and moving so much would cost more than the room
		size = MaxBytes
	}
	text.Grow(int(size))
	d := NewDecoder(r, named)
	d.patient = true
	// The text has the same limit as its bytes, of which it may be three times the size.
	if _, err := io.Copy(&text, &limited{r: d}); err != nil {
		return Decoded{}, err
	}
	if err := Check(text.String()); err != nil {
		return Decoded{}, err
	}
	return Decoded{text.String(), d.choice.taken, d.Guess()}, nil
}

// ReadAll is [Decode] for a caller that wants only the text, guessed or not.
func ReadAll(r io.Reader, size int64) (string, error) {
	decoded, err := Decode(r, size, "")
	return decoded.Text, err
}

// Check returns the first sign that what came from a [Decoder] was not text, or nil.
func Check(text string) *Error {
	if at := strings.IndexByte(text, 0); at >= 0 {
		return ErrorAt(text, at, "input.binary", nil)
	}
	if at := strings.Index(text, string(utf8.RuneError)); at >= 0 {
		return ErrorAt(text, at, "input.encoding", nil)
	}
	return nil
}

// A Decoder is a reader of another's text as UTF-8. Bytes that make no
// character come out as U+FFFD, and past [MaxBytes] it fails with an [*Error].
//
// It passes ASCII along, and chooses an encoding when other bytes come. It
// never waits for more than the line in hand, so it suits input that a person
// is typing.
type Decoder struct {
	raw     *bufio.Reader
	named   Encoding
	patient bool // nobody is typing, so it may wait for a full window
	started bool

	choice  choice
	decoded io.Reader // nil until the choice is made
}

// NewDecoder returns a decoder of r. A named encoding holds for any input that
// is not plainly Unicode, so one name serves a folder of old and new files.
func NewDecoder(r io.Reader, named Encoding) *Decoder {
	if tables[named] == nil {
		named = ""
	}
	return &Decoder{raw: bufio.NewReaderSize(&limited{r: r}, window), named: named, choice: choice{taken: UTF8}}
}

// NewReader is [NewDecoder] for a caller that wants only the text, guessed or not.
func NewReader(r io.Reader) io.Reader { return NewDecoder(r, "") }

// Guess returns a warning if what has been read so far may have been meant as
// other text, and otherwise nil.
func (d *Decoder) Guess() *Error { return d.choice.guess }

// Read implements [io.Reader].
func (d *Decoder) Read(p []byte) (int, error) {
	if d.decoded != nil {
		return d.decoded.Read(p)
	}
	first, err := d.raw.Peek(1)
	if err != nil {
		return 0, err
	}
	if !d.started {
		d.started = true
		if first[0] >= 0xFE {
			_, _ = d.raw.Peek(2) // half a byte order mark; a failure comes again below
		}
		if wide := chooseUTF16(d.buffered(), d.named); wide != "" {
			d.take(choice{taken: wide})
			return d.decoded.Read(p)
		}
	}
	// The last word before the first accent is kept back, for a warning to quote.
	ahead := d.buffered()
	plain := asciiPrefix(ahead)
	if plain < len(ahead) {
		plain = len(bytes.TrimRightFunc(ahead[:plain], isASCIILetter))
	}
	if plain > 0 {
		return d.raw.Read(p[:min(plain, len(p))])
	}
	d.take(choose(wholeCharacters(d.evidence()), d.named))
	return d.decoded.Read(p)
}

func (d *Decoder) take(c choice) {
	d.choice = c
	d.decoded = transform.NewReader(d.raw, tables[c.taken].NewDecoder())
}

func (d *Decoder) buffered() []byte {
	ahead, _ := d.raw.Peek(d.raw.Buffered()) // cannot fail: the bytes are there
	return ahead
}

// evidence returns the rest of the line that leaves ASCII, and whatever else has arrived.
func (d *Decoder) evidence() []byte {
	if d.patient {
		ahead, _ := d.raw.Peek(window) // the decoder will meet any failure too
		return ahead
	}
	start := asciiPrefix(d.buffered())
	for {
		ahead := d.buffered()
		if len(ahead)-start >= 256 || bytes.ContainsAny(ahead[start:], "\r\n") {
			return ahead
		}
		if _, err := d.raw.Peek(len(ahead) + 1); err != nil {
			return d.buffered()
		}
	}
}

// wholeCharacters drops the end of a long sample, where a character may be cut in two.
func wholeCharacters(b []byte) []byte {
	if len(b) < 256 {
		return b
	}
	// In none of the encodings is a byte below the digits part of another character.
	for start, end := asciiPrefix(b), len(b); end > start; end-- {
		if b[end-1] < '0' {
			return b[:end]
		}
	}
	return b
}

func asciiPrefix(b []byte) int {
	n := 0
	for n+8 <= len(b) && binary.LittleEndian.Uint64(b[n:])&0x8080808080808080 == 0 { // eight at a time
		n += 8
	}
	for n < len(b) && b[n] < utf8.RuneSelf {
		n++
	}
	return n
}

// limited fails past MaxBytes, where io.LimitReader would end in silence.
// It also remembers the end, which a terminal reports only once.
type limited struct {
	r    io.Reader
	read int
	err  error
}

func (l *limited) Read(p []byte) (n int, err error) {
	if l.err != nil {
		return 0, l.err
	}
	n, l.err = l.r.Read(p)
	l.read += n
	if l.read > MaxBytes {
		n, l.err = 0, errTooLarge()
	}
	return n, l.err
}

func errTooLarge() *Error {
	return &Error{Code: "input.too_large", Args: Args{"limit": strconv.Itoa(MaxBytes >> 20)}}
}
