package document

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"boyi/tui/internal/system/disk"

	"github.com/gofrs/flock"
)

// Several copies of the program may share the drafts folder. Each run puts its
// id in the names of its drafts, and holds a lock on the file ID.lock. The system
// lets go of that however the run ends, and only then are its drafts offered.
var thisRun = struct {
	sync.Mutex
	id   string
	lock *flock.Flock // nil until there is a draft
}{id: rand.Text()[:10]}

func lockPath(run string) string { return filepath.Join(draftFolder(), run+".lock") }

// newDraftPath returns a path for a draft of this run's. The names sort by age.
func newDraftPath() string {
	return filepath.Join(draftFolder(), time.Now().Format("2006-01-02 15.04.05.000000")+" "+thisRun.id+".json")
}

// runOf returns the id in the name of a draft or of a lock.
func runOf(name string) string {
	name = disk.WithoutExtension(name)
	return name[strings.LastIndexByte(name, ' ')+1:]
}

// announceRun readies the folder for this run's drafts, and tells other copies to leave them alone.
func announceRun() error {
	thisRun.Lock()
	defer thisRun.Unlock()
	err := os.MkdirAll(draftFolder(), 0o700)
	if path := lockPath(thisRun.id); err == nil && !disk.Exists(path) {
		thisRun.lock = flock.New(path)
		_ = thisRun.lock.Lock() // on a disk without locks, a draft is still better than none
	}
	return err
}

// isElsewhere reports whether a run is another copy of the program, and is still going.
func isElsewhere(run string) bool {
	if run == thisRun.id {
		return false
	}
	probe := flock.New(lockPath(run), flock.SetFlag(os.O_RDONLY))
	defer func() { _ = probe.Close() }()
	free, err := probe.TryRLock() // shared, so that two copies can ask at once
	return err == nil && !free
}

// sweepLock removes the lock of a run that has ended. A new one may be about to be taken.
func sweepLock(run string, made time.Time) {
	if run != thisRun.id && time.Since(made) > time.Minute {
		_ = os.Remove(lockPath(run)) // one that stays does no harm
	}
}
