package org.novaris.web.console.imports;

import static jakarta.ws.rs.core.MediaType.MULTIPART_FORM_DATA;
import static jakarta.ws.rs.core.MediaType.TEXT_HTML;
import static org.novaris.web.console.form.RequiredParameters.requireValue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportOptions;
import org.novaris.common.account.Role;
import org.novaris.imports.ImportService;
import org.novaris.imports.file.ImportFile;
import org.novaris.web.console.form.FileUpload;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.View;

/** Handles the steps of an import: column matching, dry run and import. The browser uploads the file in each step. */
@Path("imports")
@Produces(TEXT_HTML)
@ApplicationScoped
public class ImportController {
    private static final Pattern OPTION_NAME = Pattern.compile("(column|value)\\..+|dateOrder|decimal|encoding|sheet");

    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Inject
    Redirects redirects;

    @Inject
    ImportService imports;

    @GET
    public View showForm() {
        request.getCaller().requireAnyRole(Role.SUPERVISOR);
        return new View("imports/upload", ImportKind.values());
    }

    @POST
    @Path("columns")
    @Consumes(MULTIPART_FORM_DATA)
    @FileUpload(maxMegabytes = ImportFile.MAX_MEGABYTES, roles = Role.SUPERVISOR)
    public View matchColumns() throws IOException {
        Map<String, String> options = readOptions();
        // The column and value options of the form belong to the previously selected file.
        options.keySet().removeIf(name -> name.contains("."));
        try (InputStream file = form.getFile().getInputStream()) {
            return new View(
                    "imports/columns",
                    imports.previewFile(request.getCaller(), readKind(), ImportOptions.fromQuery(options), file));
        }
    }

    @POST
    @Consumes(MULTIPART_FORM_DATA)
    @FileUpload(maxMegabytes = ImportFile.MAX_MEGABYTES, roles = Role.SUPERVISOR)
    public Response startImport() throws IOException {
        Map<String, String> options = readOptions();
        boolean isDryRun = !form.getText("step").equals("confirm");
        options.put("dryRun", Boolean.toString(isDryRun));
        try (InputStream file = form.getFile().getInputStream()) {
            String importId = imports.startImport(
                            request.getCaller(), readKind(), ImportOptions.fromQuery(options), file)
                    .id();
            return isDryRun
                    ? new View("imports/progress", imports.getResult(request.getCaller(), importId)).toResponse()
                    : redirects.redirectTo("/imports/" + importId);
        }
    }

    @GET
    @Path("{id}")
    public View showImport(@PathParam("id") String importId) {
        return new View("imports/run", imports.getResult(request.getCaller(), importId));
    }

    private ImportKind readKind() {
        return requireValue("kind", form.parseField("kind", ImportKind.class));
    }

    /** Reads the import options. {@code value.FIELD} overrides {@code column.FIELD}, and the column "-" omits FIELD. */
    private Map<String, String> readOptions() {
        Map<String, String> options = form.getNonBlankFields();
        options.keySet().removeIf(name -> !OPTION_NAME.matcher(name).matches());
        for (String name : List.copyOf(options.keySet())) {
            String valueOption = name.replaceFirst("^column", "value");
            if (name.startsWith("column.")
                    && (options.containsKey(valueOption) || form.getText(name).equals("-"))) {
                options.remove(name);
                options.putIfAbsent(valueOption, "-");
            }
        }
        return options;
    }
}
