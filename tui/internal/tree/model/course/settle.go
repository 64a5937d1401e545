package course

import (
	"context"

	"boyi/engine/games"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// settle fills in the mode, and checks that the settings suit one another and
// the tree. With an error it returns the setting to blame, if there is one.
func (e *Exhibit) settle(given map[string]int, among games.Registry) (blame string, err error) {
	has := func(name string) bool {
		_, ok := given[name]
		return ok
	}
	if e.Mode == "" {
		e.Mode = e.usualMode()
	}
	asks, hasGame := e.Mode == Quiz || e.Mode == Exam, e.Choice.HasGame()
	for _, rule := range []struct {
		broken        bool
		setting, code string
	}{
		{has("step") && e.Mode != Watch, "step", "lesson.not_in_mode"},
		{has("stops") && e.Mode != Watch, "stops", "lesson.not_in_mode"},
		{has("answer") && e.Mode != Watch, "answer", "lesson.not_in_mode"},
		{has("first") && e.Mode != Play, "first", "lesson.not_in_mode"},
		{has("verdicts") && e.Mode != Play, "verdicts", "lesson.not_in_mode"},
		{has("level") && !asks, "level", "lesson.not_in_mode"},
		{has("seed") && !has("level") && !hasGame, "seed", "lesson.seed_alone"},
		{hasGame && (e.Tree != nil || asks), "game", "lesson.game_alone"},
		{hasGame && (has("verdicts") || has("answer") || has("first")), "game", "lesson.tree_only"},
		{e.IsRandom() && e.Tree != nil, "level", "lesson.random_alone"},
		{!e.IsRandom() && !hasGame && e.Tree == nil, "", "lesson.empty_block"},
		{e.Mode == Exam && e.Level != 0 && !e.Level.SuitsExam(), "level", "lesson.no_exam"},
	} {
		if rule.broken {
			return rule.setting, say.Fail(rule.code, say.Args{"setting": rule.setting, "mode": string(e.Mode)})
		}
	}
	switch {
	case hasGame:
		return e.settleGame(among)
	case e.Tree != nil:
		return e.settleSearch()
	}
	return "", e.Choice.CheckConventions()
}

func (e *Exhibit) settleGame(among games.Registry) (blame string, err error) {
	if e.Seeded {
		e.Choice = e.Choice.With(settings.Seed, settings.Plan{Settings: search.Settings{Seed: e.Seed}})
	}
	e.Start, err = e.Choice.Start(among)
	if err != nil {
		return "position", err
	}
	e.Choice = e.Choice.And(settings.OfGame(e.Start.Game()))
	_, err = e.Choice.Plan(settings.InGame(e.Start))
	return "", err
}

// IsRandom reports whether the page draws its own trees.
func (e *Exhibit) IsRandom() bool { return e.Level != 0 || e.Mode == Review }

func (e *Exhibit) usualMode() Mode {
	switch e.Level {
	case 0:
		return Watch
	case problem.Exam:
		return Exam
	}
	return Quiz
}

func (e *Exhibit) settleSearch() (blame string, err error) {
	if e.Mode == Exam {
		e.Choice = e.Choice.ForExam(e.Tree)
	}
	plan, err := e.Choice.Plan(settings.InTree(e.Tree))
	switch {
	case err != nil:
		return "", err
	case e.Mode == Exam && !plan.Problem(e.Tree).SuitsExam():
		return "mode", say.Fail("lesson.no_exam", nil)
	case e.Stops.Each == EachPlayout:
		return "stops", say.Fail("lesson.no_such_stops", say.Args{"stops": EachPlayout})
	case (e.Step == 0 || e.Step == End) && e.Stops.At == nil:
		return "stops", e.Stops.Check(plan.Algorithm, 0)
	}
	found, err := e.Subject(new(say.Printer)).Search(context.Background(), plan, subject.Request{Budget: subject.OnScreen})
	if err != nil {
		return "", err
	} else if err := e.Stops.Check(plan.Algorithm, found.Steps()); err != nil {
		return "stops", err
	}
	return "step", e.CheckStep(found.Steps())
}

// CheckStep returns an error if the page opens past the last step of its search.
func (s Setup) CheckStep(last int) error {
	if s.Step <= last || s.Step == End {
		return nil
	}
	return say.Fail("lesson.no_such_step", say.Args{"step": say.Int(s.Step), "steps": say.Int(last)})
}

// Plan returns how the written tree is to be searched.
func (e *Exhibit) Plan() settings.Plan {
	plan, _ := e.Choice.Plan(settings.InTree(e.Tree)) // it was checked when it was read
	return plan
}
