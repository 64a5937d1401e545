package recorder_test

import (
	"fmt"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
)

// A kill takes three answers: who killed, who died, and which card they turned up.
func Example() {
	log := gamelog.Parse("Ann lord\nBo ?\nCy ?\nDi ?\n", nil)
	state := recorder.Start(log.Game(0))
	state, _, _ = state.PickSeat(0)
	state, _, _ = state.PickSeat(2)
	game, _ := state.PickRole(scoring.Rebel, true)
	kill := recorder.Listed(game)[0]
	fmt.Println(game.Name(kill.Killer), "kills", game.Name(kill.Victim))
	// Output: Ann kills Cy
}
