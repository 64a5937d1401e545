package tui

import (
	"strings"
	"testing"

	"boyi/tui/internal/tree"
)

func TestPresentingShowsTheLessonAlone(t *testing.T) {
	t.Parallel()
	d, _ := startRoot(t, tree.Options{})
	d.Press("g")
	d.Shows("三国杀")
	d.Press("p")
	d.Shows("page 1/")
	d.Hides("三国杀", "Watch", "depth")
	if count := strings.Count(d.Text(), "esc "); count != 1 {
		t.Errorf("esc is offered %d times:\n%s", count, d.Text())
	}
}
