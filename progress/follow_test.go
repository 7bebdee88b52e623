package progress

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"tftutor/quiz/cards"
)

func TestAFollowerSeesWhatAnotherInstanceDoes(t *testing.T) {
	dir := t.TempDir()
	here, err := Open(dir, time.Now)
	check(t, err)
	defer here.Close()
	there, err := Open(dir, time.Now)
	check(t, err)
	defer there.Close()
	follower, random := here.Follow(), rand.New(rand.NewPCG(1, 2))
	for step := range 100 {
		s, id := []*Store{here, there}[random.IntN(2)], fmt.Sprint("own-", random.IntN(20))
		switch random.IntN(6) {
		case 0:
			check(t, s.WriteCards(cards.NewNote(id, fmt.Sprintf("{{c1::a}} {{c%d::b}}", step+1), "")))
		case 1:
			check(t, s.Suspend(id, step%2 == 0), s.Answer(id, true))
		case 2:
			check(t, s.DeleteCard(id))
		default:
			review, err := s.Review(id, cards.Good)
			if check(t, err); step%2 == 0 {
				check(t, s.Undo(id, review))
			}
		}
		got, err := follower.Summary()
		if check(t, err); !reflect.DeepEqual(got, summary(t, here)) {
			t.Fatalf("after step %d the follower has %+v", step, got)
		}
	}
}
