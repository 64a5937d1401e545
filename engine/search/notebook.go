package search

import (
	"math"
	"math/bits"
	"sync"

	"boyi/engine"
)

// A notebook is the strong search's table. Unlike the textbook's it keeps little of
// each position, and may forget any: a look-up reads one line of the processor's cache.
type notebook struct {
	pages   []notePage
	used    int
	stopped func() error // growing takes long enough to keep a key waiting
	fetched uint8        // only so that the compiler keeps the reads
}

type notePage [4]note

// A note takes 16 bytes.
type note struct {
	key   uint64
	value float32
	move  shortMove // the best, or 0
	ahead uint8     // how far the search looked; toTheEnd if it met no horizon
	work  uint8     // how many bits the number of positions that it took has, plus 1; 0 in a free note
	kind  noteKind
}

// A noteKind says how a note's value stands to the true one.
type noteKind uint8

const (
	isFloor noteKind = 1 << iota
	isCeiling
	isRounded
)

// A shortMove is enough of a move to tell it from the others, in all but the widest games.
type shortMove uint8

func shorten(m engine.Move) shortMove { return shortMove(uint32(m)%255 + 1) }

const (
	fewestPages = 1 << 8
	mostPages   = 1 << 20 // 64 MB
)

// spareNotebooks saves each search the cost of fresh memory, which is much of a short one's.
var spareNotebooks = sync.Pool{New: func() any { return &notebook{pages: make([]notePage, fewestPages)} }}

func openNotebook(stopped func() error) *notebook {
	b := spareNotebooks.Get().(*notebook)
	b.stopped = stopped
	b.empty()
	return b
}

func (b *notebook) close() {
	b.stopped = nil
	spareNotebooks.Put(b)
}

func (b *notebook) empty() {
	b.pages, b.used = b.pages[:fewestPages], 0
	clear(b.pages)
}

func (b *notebook) page(key uint64) *notePage { return &b.pages[scatter(key, len(b.pages))] }

// fetch brings a key's page into the cache.
func (b *notebook) fetch(key uint64) { b.fetched += b.page(key)[0].work }

// find returns nil if there is no note. One is good until the next is kept.
func (b *notebook) find(key uint64) *note {
	page := b.page(key)
	for i := range page {
		if page[i].key == key && page[i].work > 0 {
			return &page[i]
		}
	}
	return nil
}

func (b *notebook) keep(key uint64, truth Range, ahead int, move shortMove, work int) {
	if b.used >= 3*len(b.pages) && len(b.pages) < mostPages {
		b.grow()
	}
	value, kind := truth.Low, isFloor
	if truth.Low == truth.High {
		kind |= isCeiling
	} else if truth.High < infinity {
		value, kind = truth.High, isCeiling
	}
	if float64(float32(value)) != value {
		kind |= isRounded
	}
	slot := b.page(key).slotFor(key)
	if slot.work == 0 {
		b.used++
	}
	slot.key, slot.value, slot.kind = key, float32(value), kind
	slot.move, slot.ahead, slot.work = move, uint8(ahead), uint8(bits.Len(uint(work))+1)
}

// slotFor returns the note that has a key, or else the one that was cheapest to find out.
func (p *notePage) slotFor(key uint64) *note {
	cheapest := &p[0]
	for i := range p {
		if p[i].key == key {
			return &p[i]
		} else if p[i].work < cheapest.work {
			cheapest = &p[i]
		}
	}
	return cheapest
}

// grow gives each page four in its place. Going from the last, it can do that within the room that it has.
func (b *notebook) grow() {
	larger := b.pages[:0]
	if size := 4 * len(b.pages); size <= cap(larger) {
		larger = larger[:size]
	} else {
		larger = make([]notePage, size)
	}
	for i := len(b.pages) - 1; i >= 0; i-- {
		if i%4096 == 4095 && b.stopped() != nil {
			b.empty() // the search is about to end
			return
		}
		old := b.pages[i]
		clear(larger[4*i : 4*i+4])
		var filled [4]int
		for j := range old {
			if n := &old[j]; n.work > 0 {
				page := scatter(n.key, len(larger))
				larger[page][filled[page%4]] = *n
				filled[page%4]++
			}
		}
	}
	b.pages = larger
}

// truth returns where the value is known to lie.
func (n *note) truth() Range {
	low, high, truth := n.value, n.value, everything
	if n.kind&isRounded != 0 {
		low, high = math.Nextafter32(low, -math.MaxFloat32), math.Nextafter32(high, math.MaxFloat32)
	}
	if n.kind&isFloor != 0 {
		truth.Low = float64(low)
	}
	if n.kind&isCeiling != 0 {
		truth.High = float64(high)
	}
	return truth
}

// answers returns the answer to a window, if the note has one from a search that looked as far ahead.
func (n *note) answers(window Range, ahead int) (value float64, truth Range, ok bool) {
	if int(n.ahead) < ahead {
		return 0, truth, false
	}
	truth = n.truth()
	value, ok = truth.settles(window)
	if ok && n.kind&isRounded != 0 { // a number that no position has would puzzle a reader
		value = window.clamp(value)
		truth = proves(value, window)
	}
	return value, truth, ok
}
