package result

// Severity tells an error from a warning.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Diagnostic is an error or a warning.
type Diagnostic struct {
	Code     Code
	Severity Severity
	// Summary and Detail are for showing. They differ between releases, so compare Code.
	Summary, Detail string
	// Address names the resource instance or provider that it is about, if any.
	Address string
	Place   Place
}

// Place is where in a file a diagnostic starts, counted from 1. It is zero when there is none.
type Place struct {
	// File is relative to the run's Dir.
	File         string
	Line, Column int
}

// Code says what kind of diagnostic one is, whatever its words.
type Code string

// General codes.
const (
	// Other is every diagnostic that nothing has yet needed to tell apart.
	Other Code = "other"
	// Refused is any other error that Terraform prints as plain text, such as one about an unknown command.
	Refused Code = "refused"
	// InvalidOptions is a command line whose options are unknown, or do not go together.
	InvalidOptions Code = "invalid-options"
	// NotSimulated is something valid that tftutor lacks, and OverLimit one of tftutor's own limits.
	// Real Terraform would give neither.
	NotSimulated Code = "not-simulated"
	OverLimit    Code = "over-limit"
)

// Codes for the language.
const (
	UnsupportedArgument  Code = "unsupported-argument"
	UnsupportedBlock     Code = "unsupported-block"
	UnsupportedAttribute Code = "unsupported-attribute"
	MissingArgument      Code = "missing-argument"
	WrongType            Code = "wrong-type"
	VariablesNotAllowed  Code = "variables-not-allowed"
	FunctionsNotAllowed  Code = "functions-not-allowed"
	UnknownSymbol        Code = "unknown-symbol"
	UnknownFunction      Code = "unknown-function"
	FunctionFailed       Code = "function-failed"
	InvalidIndex         Code = "invalid-index"
	IndexRequired        Code = "index-required"
	DuplicateKey         Code = "duplicate-key"
)

// Codes for the configuration.
const (
	NoConfiguration      Code = "no-configuration"
	UnsupportedVersion   Code = "unsupported-version"
	UndeclaredReference  Code = "undeclared-reference"
	MissingInstanceKey   Code = "missing-instance-key"
	Cycle                Code = "cycle"
	InvalidDefault       Code = "invalid-default"
	MissingVariable      Code = "missing-variable"
	InvalidVariable      Code = "invalid-variable"
	UndeclaredVariable   Code = "undeclared-variable"
	InvalidRepetition    Code = "invalid-repetition"
	ConditionFailed      Code = "condition-failed"
	SensitiveOutput      Code = "sensitive-output"
	PreventDestroy       Code = "prevent-destroy"
	MovedStillExists     Code = "moved-still-exists"
	ImportWithoutBlock   Code = "import-without-block"
	ImportMissingObject  Code = "import-missing-object"
	ImportAlreadyManaged Code = "import-already-managed"
)

// Codes for the working directory, the state and saved plans.
const (
	ProvidersNotInstalled  Code = "providers-not-installed"
	NoProviderVersion      Code = "no-provider-version"
	InconsistentLockFile   Code = "inconsistent-lock-file"
	ModuleNotInstalled     Code = "module-not-installed"
	BackendNotInitialized  Code = "backend-not-initialized"
	InvalidBackend         Code = "invalid-backend"
	BackendChanged         Code = "backend-changed"
	DeprecatedSetting      Code = "deprecated-setting"
	DamagedState           Code = "damaged-state"
	StateLocked            Code = "state-locked"
	NoApproval             Code = "no-approval"
	Targeting              Code = "targeting"
	StalePlan              Code = "stale-plan"
	VariablesWithSavedPlan Code = "variables-with-saved-plan"
)
