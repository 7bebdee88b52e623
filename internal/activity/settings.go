package activity

import (
	"fmt"
	"strconv"
	"strings"

	"tftutor/progress"
	"tftutor/progress/study"
)

// highestLimit bounds a daily limit.
const highestLimit = 9999

// Choose records a setting.
func (l *Learner) Choose(setting progress.Setting, value string) {
	l.saveProgress("setting/"+string(setting),
		func(store *progress.Store) error { return store.Choose(setting, value) },
		func(s *progress.Summary) { s.Settings[setting] = value })
}

// ChooseAim records one of study.Aims, and reports whether it is an exam, which has a date to ask for.
func (l *Learner) ChooseAim(id string) (dated bool) {
	_, hadExam := l.Standing().Exam()
	l.Choose(progress.Exam, id)
	_, dated = l.Standing().Exam()
	if hadExam && !dated {
		l.Choose(progress.ExamDate, "")
	}
	return dated
}

// SetMinutes takes the minutes a day. The error says what is wrong with the text.
func (l *Learner) SetMinutes(text string) error {
	minutes, err := study.ParseMinutes(text)
	if err == nil {
		l.Choose(progress.MinutesPerDay, strconv.Itoa(minutes))
	}
	return err
}

// SetExamDate takes a date, a number of days or nothing. The error says what is wrong with the text.
func (l *Learner) SetExamDate(text string) error {
	date, err := study.ParseExamDate(text, l.Now())
	if err == nil {
		l.Choose(progress.ExamDate, date)
	}
	return err
}

// SetDailyLimit sets progress.NewCardsPerDay or progress.ReviewsPerDay. The error says what is wrong with the text.
func (l *Learner) SetDailyLimit(setting progress.Setting, text string) error {
	limit, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || limit < 0 || limit > highestLimit {
		return fmt.Errorf("a daily limit is a whole number from 0 to %d", highestLimit)
	}
	l.Choose(setting, strconv.Itoa(limit))
	return nil
}

// SetTypesGaps chooses whether the gaps of cloze cards are typed.
func (l *Learner) SetTypesGaps(on bool) { l.Choose(progress.TypedAnswers, strconv.FormatBool(on)) }
