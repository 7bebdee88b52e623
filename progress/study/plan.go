package study

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"tftutor/lessons/lab"
	"tftutor/quiz"
	"tftutor/quiz/cards"
)

const (
	// reviewPercent of a day is kept for cards and missed questions, so that a backlog never stops the course.
	reviewPercent = 25
	// overPercent is how far a day may pass its minutes, to keep a lesson whole.
	overPercent = 15
	// labEvery is the days from one lab to the next, while lessons are left.
	labEvery = 3
	// restDays pass before a question that was answered rightly comes back.
	restDays = 5
)

func reviewShare(budget int) int { return budget * reviewPercent / 100 }
func leeway(budget int) int      { return budget * overPercent / 100 }

// plan fills what the done steps leave of the day. It uses no chance, so two instances plan alike.
func (s Standing) plan(done []Step) []Step {
	budget := s.Goal().Minutes
	free := budget - Minutes(done)
	if free <= 0 {
		return nil
	}
	reserved := min(reviewShare(budget), free, Minutes(s.reviews(s, reviewShare(budget))))
	course := s.courseLeft()
	var labs []Step
	if l := s.nextLab(nil, free-reserved); l != nil && s.hasTimeForLab(course, budget) {
		labs = append(labs, labStep(l))
	}
	learning, rest := takeCourse(course, free-reserved-Minutes(labs), leeway(budget), len(done)+len(labs) == 0)

	// The cards and labs of today's lessons are in reach, since they come after them.
	later := s
	later.Completed = map[string]bool{}
	maps.Copy(later.Completed, s.Completed)
	for i, step := range learning {
		switch {
		case step.Activity != ReadLesson:
		case len(rest) > 0 && rest[0].Activity == ReadLesson && rest[0].ID == step.ID:
			learning[i] = s.readingPart(s.Library.Lesson(step.ID), step.Minutes)
		default:
			later.Completed[step.ID] = true
		}
	}
	free -= Minutes(learning) + Minutes(labs)
	reviews := s.reviews(later, max(free, reserved))
	free -= Minutes(reviews)
	for l := later.nextLab(labs, free); l != nil; l = later.nextLab(labs, free) {
		labs = append(labs, labStep(l))
		free -= labMinutes(l)
	}
	// New cards are the last of the reviews, and follow the lesson that they are about.
	old := len(reviews)
	if old > 0 && reviews[old-1].ID == NewCards {
		old--
	}
	return slices.Concat(reviews[:old], learning, reviews[old:], labs, s.practice(free))
}

// courseLeft returns the unanswered quizzes of lessons that were read, and then each lesson to come with its quiz.
func (s Standing) courseLeft() (steps []Step) {
	unanswered := map[string][]string{}
	for _, q := range s.Library.Questions {
		if s.priority(q) == unseen {
			unanswered[q.Lesson] = append(unanswered[q.Lesson], q.ID)
		}
	}
	addQuiz := func(id, title string) {
		if len(unanswered[id]) > 0 {
			steps = append(steps, quizStep(id, "Quiz: "+title, unanswered[id]))
		}
	}
	read := map[string]bool{}
	for _, lesson := range s.Library.Lessons {
		read[lesson.ID] = s.Completed[lesson.ID]
		if read[lesson.ID] {
			addQuiz(lesson.ID, lesson.Title)
		}
	}
	s.Completed = read
	for lesson := s.NextLesson(); lesson != nil; lesson = s.NextLesson() {
		steps = append(steps, s.Reading(lesson))
		addQuiz(lesson.ID, lesson.Title)
		read[lesson.ID] = true
	}
	return steps
}

// takeCourse splits the course into what fits in some minutes, and the rest. A quiz is cut anywhere. A
// lesson may run over by some minutes, and is cut only if cut is true and it is the first step.
func takeCourse(course []Step, free, over int, cut bool) (taken, rest []Step) {
	for i, step := range course {
		part, left := step, step
		switch {
		case free <= 0:
			return taken, course[i:]
		case step.Minutes <= free, step.Activity == ReadLesson && step.Minutes <= free+over:
			taken = append(taken, step)
			free -= step.Minutes
			continue
		case step.Activity == AnswerQuestions:
			n := free * 60 / questionSeconds
			part, left = quizStep(step.ID, step.Title, step.Items[:n]), quizStep(step.ID, step.Title, step.Items[n:])
		case i == 0 && cut:
			part.Minutes, left.Minutes = free, step.Minutes-free
		default:
			return taken, course[i:]
		}
		return append(taken, part), slices.Concat([]Step{left}, course[i+1:])
	}
	return taken, nil
}

// reviews fills some minutes with cards that are due, missed questions and, once no card waits, new cards.
// later is the standing after today's lessons.
func (s Standing) reviews(later Standing, minutes int) (steps []Step) {
	missed := slices.DeleteFunc(s.Questions(Missed), func(q *quiz.Question) bool { return s.isToday(s.Answers[q.ID].At) })
	deck := later.Deck("")
	due := slices.DeleteFunc(slices.Concat(deck.Due, deck.Soon), s.gradedToday)
	forQuestions := min(minutes/3, (len(missed)*questionSeconds+59)/60)
	n := min(len(due), (minutes-forQuestions)*60/reviewSeconds)
	waiting := len(due) - n + deck.Backlog
	if n > 0 {
		step := Step{Activity: ReviewCards, ID: DueCards, Title: "Review " + Count(n, "card"), Minutes: minutesFor(n * reviewSeconds)}
		step.Items = cardIDs(interleave(due[:n], func(card *cards.Card) string { return card.Lesson }))
		if waiting > 0 {
			step.Note = Count(waiting, "card") + " can wait"
		}
		steps = append(steps, step)
	}
	if ids := s.longestAgo(missed, minutes-Minutes(steps)); len(ids) > 0 {
		steps = append(steps, quizStep(Missed, "Retry missed questions", ids))
	}
	fresh := slices.DeleteFunc(deck.New, func(card *cards.Card) bool { return card.Lesson != "" && !later.Completed[card.Lesson] })
	if n := min(len(fresh), (minutes-Minutes(steps))*60/newCardSeconds); n > 0 && waiting == 0 {
		steps = append(steps, Step{
			Activity: ReviewCards, ID: NewCards, Title: "Learn " + Count(n, "new card"), Minutes: minutesFor(n * newCardSeconds), Items: cardIDs(fresh[:n]),
		})
	}
	return steps
}

// practice fills some minutes with questions that were answered rightly some days ago.
func (s Standing) practice(minutes int) []Step {
	rested := slices.DeleteFunc(s.Questions(Mixed), func(q *quiz.Question) bool {
		return !s.Answers[q.ID].Right || s.daysSince(s.Answers[q.ID].At) < restDays
	})
	if ids := s.longestAgo(rested, minutes); len(ids) > 0 {
		return []Step{quizStep(Mixed, "Mixed practice", ids)}
	}
	return nil
}

// longestAgo returns the ids of the questions that were answered longest ago, as many as fit, with their lessons mixed.
func (s Standing) longestAgo(questions []*quiz.Question, minutes int) (ids []string) {
	const most = 3 * roundSize
	slices.SortStableFunc(questions, func(a, b *quiz.Question) int { return s.Answers[a.ID].At.Compare(s.Answers[b.ID].At) })
	mixed := interleave(questions, func(q *quiz.Question) string { return q.Lesson })
	for _, q := range mixed[:min(len(mixed), max(minutes, 0)*60/questionSeconds, most)] {
		ids = append(ids, q.ID)
	}
	return ids
}

// interleave takes the first item of each topic, then the second of each, and so on.
func interleave[T any](items []T, topic func(T) string) []T {
	var turns [][]T
	seen := map[string]int{}
	for _, item := range items {
		turn := seen[topic(item)]
		seen[topic(item)]++
		if turn == len(turns) {
			turns = append(turns, nil)
		}
		turns[turn] = append(turns[turn], item)
	}
	return slices.Concat(turns...)
}

func cardIDs(list []*cards.Card) (ids []string) {
	for _, card := range list {
		ids = append(ids, card.ID)
	}
	return ids
}

func (s Standing) daysSince(t time.Time) int {
	return int(s.today() - cards.DayOf(t.In(s.Now.Location())))
}

// hasTimeForLab reports whether a lab may come before the lessons: it is its turn, and the date leaves a day to spare.
func (s Standing) hasTimeForLab(course []Step, budget int) bool {
	// The turn goes by the calendar, so that a lab left unsolved does not hold the course up day after day.
	if s.today()%labEvery != 0 {
		return false
	}
	left, dated := s.DaysLeft()
	return !dated || daysFor(course, budget, 0) < left-lastDays
}

// nextLab returns an unfinished lab, after a lesson that has been read, on the weakest objective that has
// one. It takes at most some minutes, and is none of those planned.
func (s Standing) nextLab(planned []Step, minutes int) *lab.Lab {
	objectives := s.Objectives()
	slices.SortStableFunc(objectives, func(a, b Mastery) int { return cmp.Compare(a.Share(), b.Share()) })
	for _, objective := range objectives {
		for _, l := range s.Library.Labs {
			open := s.Completed[l.Lesson] && s.Labs[l.ID].IsZero() && labMinutes(l) <= minutes
			if open && slices.Contains(l.Objectives, objective.ID) && !slices.ContainsFunc(planned, func(step Step) bool { return step.ID == l.ID }) {
				return l
			}
		}
	}
	return nil
}
