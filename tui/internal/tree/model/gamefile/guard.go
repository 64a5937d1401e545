package gamefile

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"time"

	"go.starlark.net/starlark"

	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// The limits of one call.
const (
	longestCall = time.Second
	mostMemory  = 128 << 20
	deepestCall = 1000
)

// A guard runs one call at a time, and looks between its steps at how long it has taken and how much it has made.
type guard struct {
	thread  starlark.Thread
	longest time.Duration
	looked  time.Time // zero until the call has taken a few steps
	spent   time.Duration
	heap    uint64        // when it began to be slow
	weighs  time.Duration // how long it will have taken when the heap is next weighed
	held    uint64        // the heap when the call was stopped for its size, or 0
	isWary  bool
	breach  *mistake
}

const (
	usualSteps = 32
	warySteps  = 4 // fewer than it takes to double a list

	// Usual steps that take longer than this may be copying something large.
	slowSteps = 20 * time.Microsecond
)

// guarded runs some of the file.
func (r *rules) guarded(run func(*starlark.Thread) error) (fault *source.Error) {
	defer func() {
		if cause := recover(); cause != nil { // Starlark lets Go refuse a size
			fault = r.explain(fmt.Errorf("%v", cause))
		}
	}()
	g, ok := r.guards.Get().(*guard)
	if !ok {
		g = &guard{longest: r.longestCall}
		g.thread.Print = func(_ *starlark.Thread, text string) { r.output.add(text) }
		g.thread.OnMaxSteps = g.look
	}
	g.spent = 0
	err := g.attempt(run)
	// The heap is the whole program's. What does not go with the call was another search's table, and no mistake.
	for g.held > 0 && liveHeap()+mostMemory/4 > g.held {
		g.thread.Uncancel()
		err = g.attempt(run)
	}
	if err == nil {
		r.guards.Put(g)
		return nil
	}
	fault = r.explain(err)
	if g.breach != nil {
		fault.Code, fault.Args = g.breach.code, g.breach.args
	}
	return fault
}

func (g *guard) attempt(run func(*starlark.Thread) error) error {
	g.looked, g.heap, g.held, g.isWary, g.breach = time.Time{}, 0, 0, false, nil
	g.weighs = g.spent + 3*time.Millisecond
	g.thread.SetMaxExecutionSteps(g.thread.Steps + usualSteps)
	return run(&g.thread)
}

func (g *guard) look(thread *starlark.Thread) {
	const longestStep = longestCall / 4 // any more, and the machine has been asleep
	now := time.Now()
	if !g.looked.IsZero() {
		took := now.Sub(g.looked)
		g.spent += min(took, longestStep)
		g.isWary = g.isWary || took > slowSteps
	}
	g.looked = now
	switch {
	case g.spent > g.longest:
		g.breach = &mistake{code: "own.endless"}
	case thread.CallStackDepth() > deepestCall:
		g.breach = beyond("own.too_deep", deepestCall)
	case g.spent > g.weighs && g.hasGrownTooMuch():
		g.breach = beyond("own.memory", mostMemory>>20)
	}
	if g.breach != nil {
		thread.Cancel(g.breach.code)
	}
	if g.isWary {
		thread.SetMaxExecutionSteps(thread.Steps + warySteps)
	} else {
		thread.SetMaxExecutionSteps(thread.Steps + usualSteps)
	}
}

func (g *guard) hasGrownTooMuch() bool {
	heap := heapInUse()
	if g.heap == 0 || heap < g.heap {
		g.heap = heap
	}
	g.weighs = g.spent + time.Millisecond
	if heap-g.heap <= mostMemory {
		return false
	}
	if live := liveHeap(); live > g.heap+mostMemory/2 {
		g.held = live
	}
	return g.held > 0
}

func heapInUse() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func liveHeap() uint64 {
	runtime.GC()
	return heapInUse()
}

// An output is what a file has printed.
type output struct {
	echo  func(line string) // may be nil
	mutex sync.Mutex
	last  []string
}

func (o *output) add(text string) {
	const mostKept, longestLine = 20, 1000
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for line := range strings.SplitSeq(text, "\n") {
		line = say.Plain(source.Shorten(line, longestLine))
		o.last = append(o.last[max(len(o.last)+1-mostKept, 0):], line)
		if o.echo != nil {
			o.echo(line)
		}
	}
}

func (o *output) lines() []string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return slices.Clone(o.last)
}
