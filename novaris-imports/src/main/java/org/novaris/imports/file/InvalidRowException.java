package org.novaris.imports.file;

import java.util.List;
import org.novaris.api.importing.ImportResult.RowProblem;

/** Rejects the term, claim or entry that one or more invalid rows belong to. */
public final class InvalidRowException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<RowProblem> problems;

    public InvalidRowException(List<RowProblem> problems) {
        super(problems.getFirst().message(), null, false, false);
        this.problems = problems;
    }

    public List<RowProblem> getProblems() {
        return problems;
    }
}
