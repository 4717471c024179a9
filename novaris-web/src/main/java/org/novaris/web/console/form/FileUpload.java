package org.novaris.web.console.form;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.novaris.common.account.Role;

/** Marks a controller method that receives a file. Both limits are checked before the body is written to disk. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface FileUpload {
    int maxMegabytes();

    /** The caller must have one of these roles. */
    Role[] roles();
}
