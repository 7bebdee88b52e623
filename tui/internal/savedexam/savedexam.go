// Package savedexam keeps, marks and records mock sittings, for the Exams screen and the plain mode alike.
// Each exam has one sitting: the one under way, or else the last one handed in.
package savedexam

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"tftutor/internal/activity"
	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/quiz"
	"tftutor/quiz/exam"
	"tftutor/tui/internal/savedworld"
)

// sittingKey is followed by the exam's id.
const sittingKey = activity.SittingPrefix

// Load returns an exam's sitting, or nil when it has none.
func Load(store *progress.Store, id string) (*exam.Sitting, error) {
	data, err := store.Get(sittingKey + id)
	if err != nil || data == nil {
		return nil, err
	}
	var sitting exam.Sitting
	if json.Unmarshal(data, &sitting) != nil || sitting.Version > exam.Version || sitting.At < 0 || sitting.At >= len(sitting.Items) {
		return nil, errors.New("the saved sitting is damaged, or from a newer tftutor; starting a new one will replace it")
	}
	return &sitting, nil
}

// Save saves a sitting.
func Save(store *progress.Store, sitting *exam.Sitting) error {
	data, err := json.Marshal(sitting)
	if err != nil {
		return err
	}
	return store.Put(sittingKey+sitting.Exam, data)
}

// Begin draws and saves a sitting in place of an old one, which may be nil.
func Begin(store *progress.Store, standing study.Standing, format exam.Format, old *exam.Sitting, seed uint64) (*exam.Sitting, error) {
	sitting := format.Draw(standing.Library, func(id string) time.Time {
		if finished, ok := standing.Labs[id]; ok {
			return finished
		}
		return standing.Answers[id].At
	}, seed)
	if len(sitting.Items) == 0 {
		return nil, errors.New("the course has nothing on this exam")
	}
	err := Save(store, sitting)
	if err == nil && old != nil {
		for _, each := range old.Items {
			if each.Opened {
				err = errors.Join(err, store.Delete(old.WorldKey(each)))
			}
		}
	}
	return sitting, err
}

// Mark returns a copy of the items with their scores. It is slow, since grading a lab runs Terraform.
func Mark(store *progress.Store, library *lessons.Library, sitting exam.Sitting) (items []exam.Item, failed error) {
	items = slices.Clone(sitting.Items)
	for i, each := range items {
		var err error
		items[i].Score, err = score(store, library, each, sitting.WorldKey(each))
		failed = errors.Join(failed, err)
	}
	return items, failed
}

func score(store *progress.Store, library *lessons.Library, each exam.Item, worldKey string) (float64, error) {
	if q := library.Question(each.Question); q != nil && q.Grade(quiz.Answer{Chosen: each.Chosen}).Correct {
		return 1, nil
	}
	l := library.Lab(each.Lab)
	if l == nil || !each.Opened {
		return 0, nil
	}
	left, err := savedworld.Load(store, worldKey)
	if err != nil || left == nil {
		return 0, err
	}
	attempt, err := l.Begin()
	if err != nil {
		return 0, err
	}
	// A goal such as "nothing was destroyed" holds from the start, and earns nothing by itself.
	atStart, report := attempt.Grade(attempt.Start()).Met(), attempt.Grade(left)
	return float64(max(report.Met()-atStart, 0)) / float64(max(len(report)-atStart, 1)), nil
}

// HandIn keeps the marked items, and records each answer, so that the wrong ones come back.
func HandIn(store *progress.Store, sitting *exam.Sitting, marked []exam.Item) error {
	sitting.Items, sitting.HandedIn = marked, true
	failed := Save(store, sitting)
	for _, each := range marked {
		var err error
		switch {
		case each.Question != "" && each.Attempted():
			err = store.Answer(each.Question, each.Score == 1)
		case each.Lab != "" && each.Score == 1:
			err = store.FinishLab(each.Lab)
		}
		if failed == nil {
			failed = err
		}
	}
	return failed
}
