// Package release is the one table of differences between the simulated Terraform versions.
package release

import (
	"fmt"
	"slices"
	"strings"
)

// Release is a minor version of Terraform 1.
type Release int

// The simulated releases.
const (
	V1_6  Release = 6
	V1_12 Release = 12
)

// All lists the simulated releases, oldest first.
func All() []Release { return []Release{V1_6, V1_12} }

// Newest returns the release that has every feature.
func Newest() Release { return slices.Max(All()) }

// Names lists the short names of All.
func Names() (names []string) {
	for _, r := range All() {
		names = append(names, r.String())
	}
	return names
}

// Parse reads a short name or a version.
func Parse(name string) (Release, error) {
	for _, r := range All() {
		if name == r.String() || name == r.Version() {
			return r, nil
		}
	}
	return V1_6, fmt.Errorf("tftutor simulates Terraform %s, not %q", strings.Join(Names(), " and "), name)
}

// String returns the short name, such as "1.6".
func (r Release) String() string { return fmt.Sprintf("1.%d", int(r)) }

// Version returns the patch release that the recordings were made with.
func (r Release) Version() string {
	if r == V1_12 {
		return "1.12.2"
	}
	return "1.6.6"
}

// Feature is a behaviour, named by the release that brought it.
type Feature Release

// Has reports whether this release behaves so.
func (r Release) Has(f Feature) bool { return r >= Release(f) }

// Since returns the release that brought the feature.
func (f Feature) Since() Release { return Release(f) }

// Advice says, in tftutor's voice, that what the learner tried needs the feature, and how to get it.
func (f Feature) Advice(what string) string {
	return fmt.Sprintf("%s came with Terraform %s. Type `use %s` to try it.", what, f.Since(), Newest())
}

// The language.
const (
	RemovedBlocks           Feature = 7
	ImportForEach           Feature = 7
	ProviderFunctions       Feature = 8
	MovesBetweenTypes       Feature = 8
	CrossVariableValidation Feature = 9
	EphemeralValues         Feature = 10
	WriteOnlyArguments      Feature = 11
	ImportIdentity          Feature = 12
	ConditionalsKeepMarks   Feature = 10
	UnknownsKeepMarks       Feature = 10
	ShortCircuitOperators   Feature = 12
)

// Planning.
const (
	ImportTargetChecked      Feature = 7
	DeposedObjectsCounted    Feature = 7
	ForbiddenChangeShown     Feature = 7
	SchemaSensitivityInState Feature = 8
	ValidationBlamesValue    Feature = 9
	ImportsValidated         Feature = 10
)

// Functions.
const (
	LenientNonsensitive    Feature = 7
	IsSensitiveFunction    Feature = 8
	TemplateStringFunction Feature = 9
	NegativeElementIndex   Feature = 10
)

// Commands.
const (
	TestFileFunctions      Feature = 7
	TestOverrideDuring     Feature = 11
	TestStateKeys          Feature = 11
	TestFolderVariables    Feature = 7
	TestMocks              Feature = 7
	ResourceOnlyGraph      Feature = 7
	InitJSON               Feature = 9
	StateFlagDeprecated    Feature = 10
	VariablesWithSavedPlan Feature = 10
	S3DynamoDBDeprecated   Feature = 11
	KeyValueWorkspaceTags  Feature = 10
	S3LockFile             Feature = 10
	ConsolePlan            Feature = 7
	LockUsesPluginCache    Feature = 8
	MultilineConsole       Feature = 9
	ModulesCommand         Feature = 10
	MirrorIgnoresLocks     Feature = 10
	TestJUnit              Feature = 11
	StateProvidersChecked  Feature = 11
	TestParallelism        Feature = 12
	TestNamesCheckedFirst  Feature = 12
)

// Output.
const (
	ExactPlanNumbers        Feature = 7
	ElementwiseListDiff     Feature = 8
	EmptyStringsDrawnAsNull Feature = 8
	ReplacementMarkedOnce   Feature = 8
	UnknownBlocksDrawn      Feature = 9
	PlanApplyableInJSON     Feature = 8
	CloudBlockNamedPlainly  Feature = 8
	PaddedElapsedTime       Feature = 12
	renamedToHCP            Feature = 8
)

// CloudName returns what the release calls HashiCorp's hosted service.
func (r Release) CloudName() string {
	if r.Has(renamedToHCP) {
		return "HCP Terraform"
	}
	return "Terraform Cloud"
}
