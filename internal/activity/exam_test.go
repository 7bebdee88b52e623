package activity

import (
	"testing"
	"time"

	"tftutor/lessons"
	"tftutor/quiz/exam"
)

func format(id string) exam.Format {
	f, _ := exam.FormatOf(id)
	return f
}

func answer(e *Exam, from, to int) {
	for at := from; at < to; at++ {
		e.GoTo(at)
		e.Choose([]int{0})
	}
}

func TestTwoInstancesSitOneExam(t *testing.T) {
	m := newMachine(t)
	first, second := m.start(), m.start()
	a := must(first.BeginExam(format(lessons.Associate), nil))
	a.Resume(true)
	answer(a, 0, 4)
	if _, err := second.BeginExam(format(lessons.Associate), nil); err == nil {
		t.Fatal("a sitting was dropped unasked")
	}
	b := must(second.Exam(lessons.Associate))
	b.Resume(false)
	answer(a, 4, 10)
	b.ToggleFlag()
	answer(b, 20, 21)
	m.now = m.now.Add(30 * time.Second)
	a.Pause()
	b.Pause()
	sitting := must(m.start().Exam(lessons.Associate)).Sitting()
	if got := sitting.Total(exam.Item.Attempted).Of; got != 11 || !sitting.Items[3].Flagged || sitting.Left != time.Hour-30*time.Second {
		t.Errorf("%d answers and %v left, want 11 and the time taken once", got, sitting.Left)
	}

	check(t, a.HandIn())
	check(t, b.HandIn())
	recorded := 0
	for _, count := range second.Standing().Days {
		recorded += count
	}
	if recorded != 11 || b.Open() {
		t.Errorf("%d answers were recorded, want each once", recorded)
	}
}

func TestASittingThatIsDroppedElsewhereWritesNoMore(t *testing.T) {
	m := newMachine(t)
	first, second := m.start(), m.start()
	old := must(first.BeginExam(format(lessons.Associate), nil))
	fresh := must(second.BeginExam(format(lessons.Associate), must(second.Exam(lessons.Associate))))
	answer(old, 0, 3)
	if !old.Dropped() || !fresh.Sync() || fresh.Sitting().Total(exam.Item.Attempted).Of > 0 {
		t.Errorf("dropped %v, and the new one is %+v", old.Dropped(), fresh.Sitting())
	}
}

func TestTheClockOfAnExam(t *testing.T) {
	for ticking, want := range map[bool]time.Duration{true: 59 * time.Minute, false: 0} {
		m := newMachine(t)
		e := must(m.start().BeginExam(format(lessons.Associate), nil))
		m.now = m.now.Add(time.Hour)
		e.Resume(ticking)
		m.now = m.now.Add(2 * time.Hour)
		answer(e, 0, 1)
		if s := e.Sitting(); s.Left != want || s.Items[0].Attempted() != (want > 0) {
			t.Errorf("ticking %v: %v left, and the answer is %v", ticking, s.Left, s.Items[0].Chosen)
		}
	}
}

func TestAnExamOutlastsAFullDisk(t *testing.T) {
	m := newMachine(t)
	l := m.start()
	e := must(l.BeginExam(format(lessons.Advanced), nil))
	e.Resume(false)
	project, isLab := e.OpenLab()
	for !isLab && e.Next() {
		project, isLab = e.OpenLab()
	}
	p := sitAt(t, l, project)
	free := m.fillDisk()
	p.expect(t, "hint", "turned off")
	p.enter(project.Lab.Solution.Script)
	check(t, e.HandIn())
	if s := e.Sitting(); s.Items[s.At].Score != 1 || l.Trouble() == nil {
		t.Errorf("score %v, trouble %v", s.Items[s.At].Score, l.Trouble())
	}
	p.expect(t, "ls", "nothing more is taken")
	free()
	check(t, l.Close())
	next := m.start()
	if !must(next.Exam(lessons.Advanced)).Sitting().HandedIn || next.Standing().Labs[project.Lab.ID].IsZero() {
		t.Error("the marks were lost")
	}
}
